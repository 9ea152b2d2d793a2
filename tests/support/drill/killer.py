"""Kills and freezes the stack's containers in a seeded order, and brings each back."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

PARTS = ["postgres", "redis", "web", "timers", "bots", "outbox", "beat"]
VICTIMS = [*PARTS, "web"]
PAUSE_SECONDS = (0.5, 3.0)
DOWN_SECONDS = (0.0, 2.0)
OUTAGE_SECONDS = 7.0  # now and then, for long enough that deadlines pass meanwhile
FROZEN_SECONDS = (1.0, 5.0)
LONG_FROZEN_SECONDS = 12.0  # now and then, for longer than the database's and the proxy's time-outs
FREEZES_PER_FATAL_ONE = 4


class Killer:
    def __init__(self, stack, rng, report):
        self.stack, self.rng, self.report = stack, rng, report
        self.kills, self.freezes = Counter(), Counter()
        self.fatal_freezes = self.redis_flushes = 0
        self.crashes = []
        self._recoveries = {}

    def run(self, kills, freezes):
        """Makes the kills and freezes, which may overlap, and returns once all are healthy."""
        to_kill, to_freeze = self._shuffled_rounds(VICTIMS), self._shuffled_rounds(PARTS)
        with ThreadPoolExecutor(len(self.stack.containers)) as pool:
            for number in range(1, kills + 1):
                while self.freezes.total() < freezes * number // kills:
                    self._freeze(next(to_freeze), pool)
                time.sleep(self.rng.uniform(*PAUSE_SECONDS))
                self._kill(next(to_kill), pool)
                if number % len(VICTIMS) == len(VICTIMS) // 2:
                    self._empty_redis()
        for container in self.stack.containers:
            if container.name != "migrate":
                self._await_recovery(container)
                container.await_health()

    def _shuffled_rounds(self, names):
        """Yields a container of each name in turn, so that even a short drill reaches them all."""
        while True:
            for name in self.rng.sample(names, len(names)):
                yield self.rng.choice(self.stack[name])

    def _kill(self, container, pool):
        self._await_recovery(container)  # killing one that is still starting would test nothing
        container.kill()
        self.kills[container.name] += 1
        self.report(f"kill {self.kills.total()}: {container.name}")
        down = self._seconds(DOWN_SECONDS, rarely=OUTAGE_SECONDS)
        self._recoveries[container] = pool.submit(self._restart, container, down)

    def _freeze(self, container, pool):
        """Sends SIGSTOP. Unlike a kill, this leaves connections open and locks held."""
        self._await_recovery(container)
        self.freezes[container.name] += 1
        fatal = self.freezes.total() % FREEZES_PER_FATAL_ONE == 0
        self.fatal_freezes += fatal
        seconds = self._seconds(FROZEN_SECONDS, rarely=LONG_FROZEN_SECONDS)
        ending = f"for {seconds:.0f} s, then {'SIGKILL' if fatal else 'SIGCONT'}"
        self.report(f"freeze {self.freezes.total()}: {container.name} {ending}")
        self._recoveries[container] = pool.submit(self._keep_frozen, container, seconds, fatal)

    def _keep_frozen(self, container, seconds, fatal):
        with container.frozen():
            time.sleep(seconds)
            if fatal:
                container.kill()
        if fatal:
            self._restart(container, 0)

    def _empty_redis(self):
        """Flushes Redis. Unlike a kill, this gives its clients no dropped connection to notice."""
        (redis,) = self.stack["redis"]
        self._await_recovery(redis)
        redis.empty()
        self.redis_flushes += 1

    def _seconds(self, usually, *, rarely):
        return rarely if self.rng.random() < 0.1 else self.rng.uniform(*usually)

    def _restart(self, container, after_seconds):
        time.sleep(after_seconds)
        container.start()
        container.await_health()

    def _await_recovery(self, container):
        """Returns once the container is running. To have exited by itself is a fault."""
        if recovery := self._recoveries.pop(container, None):
            recovery.result()
        if not container.running:
            self.crashes.append(f"{container.name} exited with {container.process.returncode}")
            self._restart(container, 0)
