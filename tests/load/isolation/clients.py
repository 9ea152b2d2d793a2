"""HTTP clients that cost little CPU, so that they take none from the service under test."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_network
from typing import NamedTuple

NO_REPLY = 0  # the status of a request whose connection failed

# These only appear in X-Forwarded-For, so that each client has rate limits of its own.
_ADDRESSES = map(str, ip_network("198.18.0.0/15").hosts())


class Reply(NamedTuple):
    status: int
    body: bytes
    seconds: float

    @property
    def ok(self):
        return 200 <= self.status < 300

    def json(self):
        assert self.ok, f"{self.status} {self.body[:300]}"
        return json.loads(self.body)


class Client:
    """Opens a connection for each request, so threads can share it. It appends to `statuses`."""

    def __init__(self, site, statuses, address=None):
        self.site, self.statuses = site, statuses
        self.address = address or next(_ADDRESSES)
        self.headers = {"X-Forwarded-For": self.address}

    def use(self, session):
        """Sends the token of this reply from now on."""
        self.headers["Authorization"] = f"Bearer {session.json()['token']}"
        return self

    def connect(self):
        return HTTPConnection(self.site.removeprefix("http://"), timeout=60)

    def send(self, method, url, body=None, headers=()):
        if isinstance(body, dict):
            body = json.dumps(body).encode()
        connection, began = self.connect(), time.monotonic()
        try:
            connection.request(method, url, body, self.headers | dict(headers))
            response = connection.getresponse()
            status, content = response.status, response.read()
        except (OSError, HTTPException):
            status, content = NO_REPLY, b""
        finally:
            connection.close()
        self.statuses.append(status)
        return Reply(status, content, time.monotonic() - began)

    def get(self, path):
        return self.send("GET", f"/api/v1{path}")

    def post(self, path, body=None, key=None):
        return self.send("POST", f"/api/v1{path}", body, {"Idempotency-Key": key} if key else {})

    def patch(self, path, body):
        return self.send("PATCH", f"/api/v1{path}", body)

    def create_game(self, settings):
        """Returns the new game's path."""
        return "/games/" + self.post("/games", settings).json()["id"]


def at_once(calls):
    """Runs each call on a thread of its own, and returns their results."""
    with ThreadPoolExecutor(len(calls)) as threads:
        return [future.result() for future in [threads.submit(call) for call in calls]]


def repeat(call, *, seconds, pause):
    """Makes the call again and again for that long, and returns its results."""
    end, results = time.monotonic() + seconds, []
    while time.monotonic() < end:
        results.append(call())
        time.sleep(pause)
    return results


def in_waves(calls, *, seconds=4):
    """Makes all of the calls at once, again and again, and returns every result."""
    waves = repeat(lambda: at_once(calls), seconds=seconds, pause=0.25)
    return [result for wave in waves for result in wave]
