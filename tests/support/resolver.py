"""A stand-in for DNS, so that no test's look-up leaves the process."""

import socket
from contextlib import contextmanager
from threading import Event
from types import SimpleNamespace
from unittest.mock import patch


@contextmanager
def resolving():
    """Resolves every name to loopback. Look-ups hang while `answering` is clear."""
    resolver = SimpleNamespace(asked=[], answering=Event())
    resolver.answering.set()
    real = socket.getaddrinfo

    def getaddrinfo(host, *args, **kwargs):
        resolver.asked.append(host)
        resolver.answering.wait()
        return real("127.0.0.1", *args, **kwargs)

    with patch("socket.getaddrinfo", getaddrinfo):
        try:
            yield resolver
        finally:
            resolver.answering.set()
