"""A process in place of a container, for each image in docker-compose.yml."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from dobon_project.embedded.postgres_user import as_postgres_user
from tests.support.service import ROOT, eventually, frozen, is_alive

from .file import base_image, command_in_image, instructions

_DEBIAN_BIN_DIRS = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
PATH = os.pathsep.join(
    map(str, [Path(sys.executable).parent, os.environ["PATH"], *_DEBIAN_BIN_DIRS])
)


class Container:
    stop_signal = signal.SIGTERM

    def __init__(self, name, service, network):
        self.name, self.service, self.network = name, service, network
        self.address = network.join(name)
        self.folder = network.folder / f"{name}-{self.address}"
        self.folder.mkdir()
        self.log = self.folder.with_name(f"{self.folder.name}.log")
        self.process = None

    def command(self):
        return [self.localised(word) for word in self.service["command"]]

    def localised(self, text):
        """Rewrites the addresses and /tmp paths in `text` to this container's own."""
        text = re.sub(r"\b(0\.0\.0\.0|127\.0\.0\.1)\b", self.address, text)
        return self.network.resolved(text).replace("/tmp/", f"{self.folder}/")

    def options(self):
        given = self.service.get("environment", {}).items()
        environment = {name: self.localised(value) for name, value in given if value is not None}
        return {"env": {"PATH": PATH, **environment}, "cwd": self.folder}

    def start(self):
        with self.log.open("ab") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.process = subprocess.Popen(self.command(), **streams, **self.options())

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def is_healthy(self):
        kind, *words = map(self.localised, self.service["healthcheck"]["test"])
        check = ["sh", "-c", *words] if kind == "CMD-SHELL" else words
        checked = subprocess.run(check, capture_output=True, timeout=60, **self.options())
        return checked.returncode == 0

    def await_health(self):
        eventually(lambda: not self.running or self.is_healthy(), seconds=120, every=0.3)
        assert self.running, f"{self.name} stopped:\n{self.log.read_text()[-3000:]}"

    def _suspend_and_list(self):
        """Stops the first process, so that it cannot fork one more, and returns them all."""
        first = psutil.Process(self.process.pid)
        first.suspend()
        return [*first.children(recursive=True), first]

    def frozen(self):
        """A context in which all of the container's processes are stopped by SIGSTOP."""
        return frozen(*self._suspend_and_list())

    def kill(self):
        """Sends SIGKILL to all of the container's processes, as when a container is killed."""
        if not self.running:
            return
        processes = self._suspend_and_list()
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        eventually(lambda: not any(map(is_alive, processes)))

    def request_stop(self):
        if self.running:
            self.process.send_signal(self.stop_signal)

    def await_stop(self):
        """Returns the exit status. A container that outlasts its grace period is killed."""
        grace = re.fullmatch(
            r"(?:(\d+)m)?(?:(\d+)s)?", self.service.get("stop_grace_period", "10s")
        )
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(60 * int(grace[1] or 0) + int(grace[2] or 0))
        self.kill()
        return self.process.returncode


class Dobon(Container):
    def command(self):
        return [self.localised(word) for word in command_in_image(self.service.get("command"))]

    def options(self):
        options = super().options()
        options["env"] |= dict(setting.split("=") for setting in instructions("ENV"))
        options["env"]["DOBON_DATA_DIR"] = "/dev/null/home"  # the image's user has none
        return options

    def start(self):
        (self.folder / "pulse").unlink(missing_ok=True)  # or it would seem healthy at once
        super().start()


class Postgres(Container):
    stop_signal = signal.SIGINT

    def options(self):
        options = {**as_postgres_user(), **super().options()}
        options["env"]["PGDATA"] = str(self.folder / "data")
        return options

    def command(self):
        return [*super().command(), "-h", self.address, "--unix_socket_directories="]

    def start(self):
        if self.process is None:
            self._initialise()
        super().start()

    def _initialise(self):
        """Creates a user with a password and a database of the same name, as the image does."""
        options = self.options()
        user, password = (options["env"][f"POSTGRES_{name}"] for name in ("USER", "PASSWORD"))
        (self.folder / "password").write_text(password)
        for path in (self.folder, self.folder / "password"):
            os.chown(path, options.get("user", -1), options.get("group", -1))
        options |= {"check": True, "text": True, "stdout": subprocess.DEVNULL}
        access = [f"--username={user}", "--pwfile=password", "--auth=scram-sha-256"]
        subprocess.run(["initdb", *access, "--encoding=UTF8", "--no-sync"], **options)
        create = f"CREATE DATABASE {user}"
        subprocess.run(["postgres", "--single", "postgres"], input=create, **options)


class Redis(Container):
    def command(self):
        return [*super().command(), "--bind", self.address]

    def empty(self):
        flush = ["redis-cli", "-h", self.address, "flushall"]
        assert subprocess.check_output(flush, text=True, **self.options()) == "OK\n"


class Haproxy(Container):
    stop_signal = signal.SIGUSR1

    def command(self):
        (copy,) = instructions("COPY", self.service["build"]["dockerfile"])
        *_, source, _ = copy.split()
        config = self.localised((ROOT / source).read_text())
        config = config.replace("parse-resolv-conf", f"nameserver dns {self.network.name_server}")
        # On loopback, a connection comes from 127.0.0.1 unless it asks otherwise.
        (self.folder / "haproxy.cfg").write_text(f"{config}    source {self.address}\n")
        return ["haproxy", "-db", "-f", "haproxy.cfg"]


IMAGES = {"python": Dobon, "postgres": Postgres, "redis": Redis, "haproxy": Haproxy}


def container_for(name, service, network):
    return IMAGES[base_image(service)](name, service, network)
