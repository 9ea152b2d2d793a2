"""A loopback proxy that cuts connections at random, in either direction and in mid-message."""

import re
import select
import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from urllib.parse import urlsplit

_REQUEST_LINE = re.compile(rb"([A-Z]+ \S+) HTTP/1")


class _Relay(BaseRequestHandler):
    def handle(self):
        network = self.server
        with suppress(OSError), socket.create_connection(network.target) as upstream:
            other_end = {self.request: upstream, upstream: self.request}
            while True:
                for source in select.select(list(other_end), [], [])[0]:
                    data = source.recv(65536)
                    if not data:
                        return
                    if source is self.request and (line := _REQUEST_LINE.match(data)):
                        network.connections[self] = line[1].decode()
                    if network.rng.random() < network.chance:
                        network.cuts += 1
                        other_end[source].sendall(data[: network.rng.randint(0, len(data))])
                        return
                    other_end[source].sendall(data)

    def finish(self):
        self.server.connections.pop(self, None)


@contextmanager
def bad_network(address, rng, chance):
    target = urlsplit(address)
    with ThreadingTCPServer(("127.0.0.1", 0), _Relay) as network:
        network.daemon_threads = True
        network.target, network.rng = (target.hostname, target.port), rng
        network.chance, network.cuts = chance, 0
        network.connections = {}  # the latest request on each open connection
        network.address = f"http://127.0.0.1:{network.server_address[1]}"
        Thread(target=network.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield network
        finally:
            network.shutdown()
