"""A subnet of 127.0.0.0/8 in place of the containers' network, with dnsmasq for its names."""

import re
import secrets
import signal
import subprocess
from ipaddress import ip_network

from tests.support.service import eventually

from .containers import PATH


class Network:
    def __init__(self, folder):
        self.folder = folder
        self.subnet = ip_network(f"127.{1 + secrets.randbelow(254)}.{secrets.randbelow(256)}.0/24")
        self._free = map(str, self.subnet.hosts())
        self.gateway = next(self._free)
        self.name_server = f"{self.gateway}:5300"
        self._names = {}
        self._hosts = folder / "hosts"
        self._hosts.touch()
        self._dns = None

    def open(self):
        log = self.folder / "dns.log"
        alone = ["--no-daemon", "--conf-file=/dev/null", "--no-resolv", "--no-hosts"]
        where = ["--bind-interfaces", f"--listen-address={self.gateway}", "--port=5300"]
        with log.open("ab") as stderr:
            command = ["dnsmasq", *alone, *where, f"--addn-hosts={self._hosts}"]
            self._dns = subprocess.Popen(command, env={"PATH": PATH}, stderr=stderr)
        eventually(lambda: str(self._hosts) in log.read_text())  # from now on SIGHUP reloads it

    def close(self):
        if self._dns:
            self._dns.kill()
            self._dns.wait()

    def join(self, name):
        address = next(self._free)
        self._names[address] = name
        self._publish()
        return address

    def leave(self, address):
        del self._names[address]
        self._publish()

    def resolved(self, text):
        """Replaces each host name with its address, as only the proxy can use this dnsmasq."""
        for address, name in self._names.items():
            text = re.sub(rf'(@|://|"){name}(?=[/:]|$)', rf"\g<1>{address}", text)
        return text

    def _publish(self):
        self._hosts.write_text("".join(f"{at} {name}\n" for at, name in self._names.items()))
        self._dns.send_signal(signal.SIGHUP)
