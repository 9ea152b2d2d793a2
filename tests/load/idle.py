"""What does `dobon serve` cost while nobody plays, and is it on time when somebody does?

    .venv/bin/python -m tests.load.idle [--seconds 90] [--rests 8] [--waiting 1000]

Set CELERY_BROKER_URL to measure another broker, whose own CPU and memory are not counted.
"""

import random
import subprocess
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import suppress

import psutil

from dobon_project.embedded.datadir import DATABASE, PORT, DataDir
from dobon_project.embedded.postgres_user import installed_bin_dir
from tests.load.copies import add_waiting_games
from tests.load.lateness import lateness
from tests.load.report import machine, spread
from tests.support.service import fresh_service

DAY_SECONDS, MB = 86_400, 10**6
REST_SECONDS = (2, 4)  # uneven, so that the deadline falls anywhere between two sweeps

_WAL_POSITION = "SELECT pg_current_wal_insert_lsn()::text"
_WAL_BETWEEN = """
    SELECT setting::int, (%s::pg_lsn - %s::pg_lsn)::bigint
    FROM pg_settings WHERE name = 'checkpoint_timeout'
"""


def parts(service):
    """Each part's processes, by the part's name."""
    names = ("postgres", "web", "timers", "outbox", "bots", "beat")
    leaders = {name: service.part(name) for name in names}
    families = {name: [part, *part.children(recursive=True)] for name, part in leaders.items()}
    return {"serve": [psutil.Process(service.process.pid)], **families}


def cpu_seconds(service):
    """Each part's CPU time, including that of children which have ended, such as autovacuum."""
    used = Counter()
    for name, processes in parts(service).items():
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                used[name] += sum(process.cpu_times()[:4])
    return used


def memory(service, measure):
    used = Counter()
    for name, processes in parts(service).items():
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                used[name] += getattr(process.memory_full_info(), measure) / MB
    return used


def by_part(figures, unit, digits):
    listed = ", ".join(f"{name} {figure:.{digits}f}" for name, figure in figures.items())
    return f"{sum(figures.values()):.{digits}f}{unit} ({listed})"


def wal_a_day(service, start, end, seconds):
    """The bytes of WAL in a day, from those between two positions that are `seconds` apart.

    The first change to a page after a checkpoint logs the whole page. The rest began with a
    checkpoint, so its whole pages are counted once for each checkpoint of the day.
    """
    ((checkpoint_seconds, total),) = service.sql(_WAL_BETWEEN, end, start)
    service.sql("CHECKPOINT")  # pg_waldump reads only what has been written out
    folder = service.data_dir / "postgres" / "pg_wal"
    command = [installed_bin_dir() / "pg_waldump", "--stats", "-p", folder, "-s", start, "-e", end]
    stats = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # The last line is: Total, records, their bytes, [share], the pages' bytes, and so on.
    pages = int(stats.splitlines()[-1].split()[4])
    per_second = (total - pages) / seconds + pages / max(seconds, checkpoint_seconds)
    return per_second * DAY_SECONDS


def finish_vacuuming(service):
    """Does at once the vacuuming that a new cluster needs, which is no part of a day at rest."""
    server = [f"--host={DataDir(service.data_dir).socket_dir}", f"--port={PORT}", "-U", DATABASE]
    command = [installed_bin_dir() / "vacuumdb", *server, "--all", "--quiet"]
    subprocess.run([*command, "--analyze"], check=True)
    subprocess.run(command, check=True)  # for the statistics that the first has replaced


def measure_rest(service, seconds):
    """Returns each part's share of a core in per cent, and the bytes of WAL in a day."""
    service.sql("CHECKPOINT")
    ((start,),), before = service.sql(_WAL_POSITION), cpu_seconds(service)
    time.sleep(seconds)
    after, ((end,),) = cpu_seconds(service), service.sql(_WAL_POSITION)
    cpu = {name: 100 * (used - before[name]) / seconds for name, used in after.items()}
    return cpu, wal_a_day(service, start, end, seconds)


def first_deadlines(service, rests):
    rng, late = random.Random(0), []
    for _ in range(rests):
        late += lateness(service, 1)
        time.sleep(rng.uniform(*REST_SECONDS))
    return late


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=int, default=90, help="the length of the long rest")
    parser.add_argument("--rests", type=int, default=8, help="deadlines, each after a rest")
    parser.add_argument("--waiting", type=int, default=1000, help="correspondence games")
    options = parser.parse_args()

    print(machine())
    with fresh_service(DOBON_METRICS_TOKEN="idle") as service:
        add_waiting_games(service.start(), options.waiting, originals=5)
        finish_vacuuming(service)
        cpu, wal = measure_rest(service, options.seconds)
        print(f"CPU: {by_part(cpu, '% of a core', 2)}")
        print(f"WAL: {wal / 10**9:.3f} GB a day")
        print(f"memory, PSS: {by_part(memory(service, 'pss'), ' MB', 0)}")
        print(f"memory, RSS: {by_part(memory(service, 'rss'), ' MB', 0)}")
        print(f"first deadline after a rest: {spread(first_deadlines(service, options.rests))}")


if __name__ == "__main__":
    main()
