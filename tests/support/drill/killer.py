"""Kills the stack's containers in a seeded order, and starts each again a moment later."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

# Taken in shuffled rounds, so that even a short drill kills each of them.
VICTIMS = ["postgres", "redis", "web", "timers", "bots", "outbox", "beat", "web"]
PAUSE_SECONDS = (0.5, 3.0)
DOWN_SECONDS = (0.0, 2.0)
OUTAGE_SECONDS = 7.0  # now and then, for long enough that deadlines pass meanwhile


class Killer:
    def __init__(self, stack, rng, report):
        self.stack, self.rng, self.report = stack, rng, report
        self.kills = Counter()
        self.redis_flushes = 0
        self.crashes = []
        self._restarts = {}

    def run(self, kills):
        """Makes that many kills, which may overlap, and returns once all are healthy again."""
        with ThreadPoolExecutor(len(self.stack.containers)) as pool:
            deck = []
            for _ in range(kills):
                deck = deck or self.rng.sample(VICTIMS, len(VICTIMS))
                time.sleep(self.rng.uniform(*PAUSE_SECONDS))
                self._kill(self.rng.choice(self.stack[deck.pop()]), pool)
                if len(deck) == len(VICTIMS) // 2:
                    self._empty_redis()
        for container in self.stack.containers:
            if container.name != "migrate":
                self._await_restart(container)
                if not container.running:
                    self._restart_after_crash(container)

    def _kill(self, container, pool):
        self._await_restart(container)  # killing one that is still starting would test nothing
        if not container.running:
            self._restart_after_crash(container)
        container.kill()
        self.kills[container.name] += 1
        self.report(f"kill {self.kills.total()}: {container.name}")
        down = OUTAGE_SECONDS if self.rng.random() < 0.1 else self.rng.uniform(*DOWN_SECONDS)
        self._restarts[container] = pool.submit(self._restart, container, down)

    def _empty_redis(self):
        """Flushes Redis. Unlike a kill, this gives its clients no dropped connection to notice."""
        (redis,) = self.stack["redis"]
        self._await_restart(redis)
        redis.empty()
        self.redis_flushes += 1

    def _restart(self, container, after_seconds):
        time.sleep(after_seconds)
        container.start()
        container.await_health()

    def _await_restart(self, container):
        if restart := self._restarts.pop(container, None):
            restart.result()

    def _restart_after_crash(self, container):
        self.crashes.append(f"{container.name} exited with {container.process.returncode}")
        self._restart(container, 0)
