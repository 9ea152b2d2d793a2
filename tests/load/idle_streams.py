"""What do idle streams cost one web process, and how soon does a move reach its streams?

    .venv/bin/python -m tests.load.idle_streams

Each game has two players' streams and two watchers'. Latency is measured with few streams open
and again with all of them. It runs from PostgreSQL's own commit timestamp, which is taken
before the commit is flushed, to the update's arrival at each of the four clients.
"""

import asyncio
import gc
import json
import resource
import time
from urllib.parse import urlsplit

from tests.load.report import machine, spread
from tests.support.served_games import idle_game
from tests.support.service import fresh_service, is_alive

STREAMS = 5000
PER_GAME = 4
WARM_GAMES = 50
MOVES = 500
IDLE_SECONDS = 30  # two heartbeats of each stream


class Streams:
    def __init__(self, address):
        self._address = urlsplit(address)
        self._tasks = []
        self.arrivals = []

    def __len__(self):
        return len(self._tasks)

    async def open(self, path, token):
        reader, writer = await asyncio.open_connection(self._address.hostname, self._address.port)
        authorization = f"Authorization: Bearer {token}\r\n" if token else ""
        writer.write(
            f"GET /api/v1{path}/stream HTTP/1.1\r\nHost: x\r\n{authorization}\r\n".encode()
        )
        await reader.readuntil(b"event: update")
        self._tasks.append(asyncio.create_task(self._read(reader, writer)))

    async def _read(self, reader, writer):
        try:
            while line := await reader.readline():
                arrived = time.time()
                if line.startswith(b"data: ") and (update := json.loads(line[6:]))["events"]:
                    self.arrivals.append((update["game"]["id"], update["game"]["seq"], arrived))
        finally:
            writer.close()

    def still_open(self):
        return sum(not task.done() for task in self._tasks)


async def latency(service, streams, players, games):
    """Each game takes five turns of a draw and a pass, one move at a time."""
    streams.arrivals.clear()
    gc.freeze()  # so that this process's own collections are not measured
    for number in range(MOVES):
        path, step = games[number // 10], number % 10
        body = {"type": ("draw", "pass")[step % 2]}
        reply = await asyncio.to_thread(players[step // 2 % 2].post, f"{path}/moves", json=body)
        reply.raise_for_status()
        await asyncio.sleep(0.03)
    assert len(streams.arrivals) == MOVES * PER_GAME
    rows = service.sql("SELECT game_id, last_seq, pg_xact_commit_timestamp(xmin) FROM games_move")
    committed = {(str(game), seq): at.timestamp() for game, seq, at in rows}
    return [(arrived - committed[game, seq]) * 1000 for game, seq, arrived in streams.arrivals]


async def idle_cpu(service):
    """The share of a core that the web process and PostgreSQL each use while nobody moves."""
    postgres = service.part("postgres")
    parts = {"web": [service.part("web")], "PostgreSQL": [postgres, *postgres.children()]}

    def seconds_used():
        return {p: sum(p.cpu_times()[:2]) for part in parts.values() for p in part if is_alive(p)}

    before = seconds_used()
    await asyncio.sleep(IDLE_SECONDS)
    used = {process: seconds - before[process] for process, seconds in seconds_used().items()}
    return {name: sum(used.get(p, 0) for p in part) / IDLE_SECONDS for name, part in parts.items()}


async def measure(service):
    players, web = [service.guest(), service.guest()], service.part("web")
    games = [idle_game(*players) for _ in range(STREAMS // PER_GAME)]
    streams = Streams(service.address)

    async def watch(paths):
        for path in paths:
            tokens = (players[0].token, players[1].token, None, None)
            await asyncio.gather(*(streams.open(path, token) for token in tokens))

    def footprint():
        ((connections,),) = service.sql("SELECT sum(numbackends) - 1 FROM pg_stat_database")
        print(f"{len(streams)} streams: {web.num_threads()} threads in the web process, ", end="")
        print(f"{connections} database connections in the whole service")
        return web.memory_info().rss / 1024

    await watch(games[:WARM_GAMES])
    few = await latency(service, streams, players, games)
    count, before = len(streams), footprint()
    await watch(games[WARM_GAMES:])
    many = await latency(service, streams, players, games[WARM_GAMES:])
    each = (footprint() - before) / (len(streams) - count)
    shares = await idle_cpu(service)
    assert streams.still_open() == STREAMS

    print(f"memory: {each:.1f} KB a stream")
    print("idle CPU:", ", ".join(f"{name} {share:.1%}" for name, share in shares.items()))
    for name, latencies in ((count, few), (STREAMS, many)):
        print(f"commit to client, {name} streams: {spread(latencies)}")


def main():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4 * STREAMS), most))
    print(machine())
    with fresh_service() as service:
        service.run("migrate")
        with (service.data_dir / "postgres/postgresql.auto.conf").open("a") as configuration:
            configuration.write("track_commit_timestamp = on\n")
        asyncio.run(measure(service.start()))


if __name__ == "__main__":
    main()
