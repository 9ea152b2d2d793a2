"""boardgame.io with bgio-postgres, on a Dobon service's own PostgreSQL server."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil

from dobon_project.core.cpu_affinity import usable_cores
from dobon_project.embedded.datadir import DataDir
from tests.load.load import database_of, drive

_HERE = Path(__file__).parent


@contextmanager
def peer_beside(service):
    """Starts boardgame.io, and yields a function that plays on it, like `Players.play`."""
    subprocess.run(["npm", "ci", "--silent", "--no-audit", "--no-fund"], cwd=_HERE, check=True)
    service.sql("CREATE DATABASE peer")
    with subprocess.Popen(
        ["node", _HERE / "server.mjs", DataDir(service.data_dir).socket_dir],
        env={**os.environ, "NODE_ENV": "production"},
        stdout=subprocess.PIPE,
    ) as server:

        def parts():
            return {"service": [psutil.Process(server.pid)], "database": database_of(service)}

        try:
            usual = {"side": "peer", "port": int(server.stdout.readline()), "warm_seconds": 2}
            if usable_cores():  # it gets the web process's core, which the database keeps off
                os.sched_setaffinity(server.pid, service.part("web").cpu_affinity())
            yield lambda **job: drive(usual | job, parts)
        finally:
            server.terminate()
