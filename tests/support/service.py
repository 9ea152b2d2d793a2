"""The real service, started as an operator starts it."""

import os
import secrets
import select
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import psycopg
import pytest

from dobon_project.embedded.datadir import DataDir

ROOT = Path(__file__).parents[2]
THIS_CHECKOUT = (sys.executable, ROOT / "manage.py")


def eventually(condition, seconds=60, every=0.05):
    """Polls until `condition` returns a true value, and returns it. `seconds` only ends a hang."""
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(every)
    return result


def needs(*tools, path=None):
    """A mark that skips a test if any of these programs is missing, but never under CI."""
    found = all(shutil.which(tool, path=path) for tool in tools)
    lacking = not found and not os.environ.get("CI")
    return pytest.mark.skipif(lacking, reason=f"needs {', '.join(tools)}")


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Site:
    """Something that serves the API at `address`."""

    def client(self, token=None, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        base_url = f"{self.address}/api/v1"
        options |= {"trust_env": False, "verify": False}  # certificates are slow to load
        return httpx.Client(base_url=base_url, headers=headers, timeout=60, **options)

    def guest(self):
        with self.client() as client:
            session = client.post("/guests").raise_for_status().json()
        guest = self.client(session["token"])
        guest.token = session["token"]
        return guest


class Service(Site):
    def __init__(self, data_dir, *, dobon=THIS_CHECKOUT, **environment):
        self.data_dir = Path(data_dir)
        self.dobon = dobon
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DJANGO_", "DOBON_"))}
        self.environment = {
            **inherited,
            "DOBON_DATA_DIR": str(data_dir),
            "DOBON_THROTTLE": "off",
            **environment,
        }
        self.process = None

    def _command(self, *arguments):
        return {"args": [*self.dobon, *arguments], "env": self.environment}

    def spawn(self, *arguments, **options):
        return subprocess.Popen(**self._command(*arguments), text=True, **options)

    def run(self, *arguments):
        return subprocess.run(
            **self._command(*arguments), capture_output=True, text=True, timeout=120
        )

    def start(self, port=0, *arguments, **options):
        self.process = self.spawn(
            "serve", "--port", str(port), *arguments, stdout=subprocess.PIPE, **options
        )
        assert select.select([self.process.stdout], [], [], 120)[0], "the service did not start"
        greeting = self.process.stdout.readline()
        assert greeting.startswith("Dobon is ready at "), greeting
        self.address = greeting.split()[-1]
        return self

    def stop(self):
        if self.process:
            self.process.terminate()
            self.output = self.process.communicate(timeout=60)
            self.process = None

    @contextmanager
    def another_web_process(self, port=0, **environment):
        """Yields a Service whose clients reach a further web process on the same database."""
        other = Service(self.data_dir, dobon=self.dobon, **environment)
        other.process = other.spawn(
            "web", "--port", str(port), stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        try:
            other.address = other.process.stdout.readline().split()[-1]
            yield other
        finally:
            other.stop()

    def processes(self):
        supervisor = psutil.Process(self.process.pid)
        return [supervisor, *supervisor.children(recursive=True)]

    def part(self, name):
        children = psutil.Process(self.process.pid).children()
        return next(c for c in children if name == c.name() or name in c.cmdline())

    def connect(self):
        host = str(DataDir(self.data_dir).socket_dir)
        return psycopg.connect(host=host, port=5432, user="dobon", dbname="dobon", autocommit=True)

    def sql(self, query, *values):
        """Queries the database directly, because a request would settle an overdue deadline."""
        with self.connect() as database:
            cursor = database.execute(query, values or None)
            return cursor.fetchall() if cursor.description else None


@contextmanager
def fresh_service(name="", **environment):
    service = Service(f"/tmp/dobon-test-{secrets.token_hex(6)}{name}", **environment)
    try:
        yield service
    finally:
        service.stop()
        shutil.rmtree(service.data_dir, ignore_errors=True)


@contextmanager
def frozen(*processes):
    try:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


@contextmanager
def killed(service, *processes):
    """Kills the processes, and freezes the supervisor so that they stay down during the block."""
    with frozen(psutil.Process(service.process.pid)):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        eventually(lambda: not any(map(is_alive, processes)))
        yield
