"""An API client over Django's test client. It checks every reply against the OpenAPI schema."""

import json
from urllib.parse import urlsplit

from django import test

from .contract import check_reply

PASSWORD = "correct horse"
RANKED_FIGURES = ("ranked_points", "rating", "provisional")


class Reply(dict):
    """The JSON body, with the status and headers beside it."""

    def __init__(self, response):
        super().__init__(
            json.loads(response.content) if "json" in response.get("Content-Type", "") else {}
        )
        self.status, self.content = response.status_code, response.content
        self.headers = dict(response.headers)

    def ok(self, status=200):
        assert self.status == status, dict(self)
        return self

    @property
    def problem(self):
        assert self.headers["Content-Type"] == "application/problem+json", dict(self)
        return self.status, self["code"]

    @property
    def faults(self):
        assert self.problem == (400, "invalid")
        return {error["field"]: error["code"] for error in self["errors"]}


class Client:
    def __init__(self, token=None, address="127.0.0.1"):
        self.token = token
        self._http = test.Client(REMOTE_ADDR=address)

    @classmethod
    def signed_up(cls, username, **fields):
        session = cls().post("/accounts", username=username, password=PASSWORD, **fields).ok(201)
        client = cls(session["token"])
        client.id = session["account"]["id"]
        return client

    @classmethod
    def guest(cls):
        session = cls().post("/guests").ok(201)
        client = cls(session["token"])
        client.id = session["account"]["id"]
        return client

    def notifications(self):
        return [notification["type"] for notification in self.every("/me/notifications")]

    def send(self, method, path, body=b"", headers=None):
        url = path if path.startswith("http") else f"/api/v1{path}"
        authorization = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        reply = Reply(
            self._http.generic(
                method,
                url,
                body if isinstance(body, bytes | str) else json.dumps(body),
                content_type="application/json",
                headers={**authorization, **(headers or {})},
            )
        )
        media_type = reply.headers.get("Content-Type")
        if not (media_type or "").startswith("text/"):
            check_reply(method.lower(), urlsplit(url).path, reply.status, media_type, dict(reply))
        return reply

    def get(self, path, headers=None):
        return self.send("GET", path, headers=headers)

    def post(self, path, /, key=None, **body):
        return self.send("POST", path, body, {"Idempotency-Key": key} if key else None)

    def patch(self, path, /, **body):
        return self.send("PATCH", path, body)

    def put(self, path):
        return self.send("PUT", path)

    def delete(self, path):
        return self.send("DELETE", path)

    def every(self, path):
        """A list's results, from all of its pages."""
        results = []
        while path:
            page = self.get(path).ok()
            results += page["results"]
            path = page["next"]
        return results

    def with_scopes(self, *scopes, **details):
        return Client(
            self.post("/me/tokens", name="test", scopes=scopes, **details).ok(201)["token"]
        )

    def scores(self, ruleset="dobon"):
        figures = self.get("/me").ok()["scores"][ruleset]
        return {name: figures[name] for name in figures if name not in RANKED_FIGURES}
