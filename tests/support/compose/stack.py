"""The stack of containers, with the equivalents of Compose's `up`, `scale`, `run` and `down`."""

import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from graphlib import TopologicalSorter
from itertools import chain
from pathlib import Path

import psycopg
import pytest

from tests.support.service import Site, needs

from .containers import PATH, container_for
from .file import command_in_image, read_services
from .network import Network

NEEDS_STACK = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's many loopback addresses"),
    needs("docker-compose", "initdb", "redis-server", "haproxy", "dnsmasq", "wget", path=PATH),
]


class Stack(Site):
    def __init__(self, network, variables):
        self.network = network
        self.services = read_services(
            POSTGRES_PASSWORD=secrets.token_hex(16),
            DOBON_SECRET_KEY=secrets.token_hex(32),
            DOBON_SUBNET=str(network.subnet),
            **variables,
        )
        self.containers = []

    def __getitem__(self, name):
        return [container for container in self.containers if container.name == name]

    def _start_order(self):
        """Yields groups of service names. A service comes after those that it depends on."""
        order = TopologicalSorter({n: s.get("depends_on", ()) for n, s in self.services.items()})
        order.prepare()
        while group := order.get_ready():
            yield group
            order.done(*group)

    def up(self):
        """Starts every container, and returns when each is healthy or has run to its end."""
        for name in chain(*self._start_order()):
            service = self.services[name]
            for needed in service.get("depends_on", ()):
                self._await(needed)
            for _ in range(int(service.get("deploy", {}).get("replicas", 1))):
                self.add(name)
        for name in self.services:
            self._await(name)
        self.address = f"http://{self['proxy'][0].address}:8000"
        return self

    def _await(self, name):
        for container in self[name]:
            if container.service["restart"] == "no":
                assert container.process.wait(120) == 0, container.log.read_text()
            else:
                container.await_health()

    def add(self, name):
        container = container_for(name, self.services[name], self.network)
        self.containers.append(container)
        container.start()
        return container

    def remove(self, container):
        container.request_stop()
        status = container.await_stop()
        self.network.leave(container.address)
        self.containers.remove(container)
        return status

    def down(self):
        """Stops the containers in reverse order, and returns each one's name and exit status."""
        statuses = []
        for group in reversed(list(self._start_order())):
            started = [container for name in group for container in self[name] if container.process]
            for container in started:
                container.request_stop()
            statuses += [(container.name, container.await_stop()) for container in started]
        return statuses

    def run(self, *arguments):
        """Runs a `dobon` command, as `docker compose run migrate ARGUMENTS` does."""
        options = {"capture_output": True, "text": True, **self["migrate"][0].options()}
        return subprocess.run(command_in_image(arguments), timeout=300, **options)

    def sql(self, query, *values):
        url = self["migrate"][0].options()["env"]["DATABASE_URL"]
        with psycopg.connect(url, autocommit=True) as database:
            cursor = database.execute(query, values or None)
            return cursor.fetchall() if cursor.description else None


@contextmanager
def fresh_stack(*, keep_logs_in=None, **variables):
    # Not pytest's own folder, which PostgreSQL cannot enter when the tests run as root.
    folder = Path(tempfile.mkdtemp(prefix="dobon-test-", dir="/tmp"))
    folder.chmod(0o711)
    network = Network(folder)
    stack = Stack(network, variables)
    try:
        network.open()
        yield stack
    finally:
        stack.down()
        network.close()
        for log in folder.glob("*.log") if keep_logs_in else ():
            shutil.copy(log, keep_logs_in)
        shutil.rmtree(folder)
