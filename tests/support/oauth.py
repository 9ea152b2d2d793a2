"""An OAuth app over Django's test client."""

import secrets
from base64 import b64encode
from hashlib import sha256
from urllib.parse import parse_qsl, urlencode, urlsplit

from django import test
from django.utils.http import urlsafe_base64_encode

from .client import Client, Reply

REDIRECT = "https://app.example/callback"
VERIFIER = "v" * 43
DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def random_key():
    return secrets.token_hex(16)


def _given(fields):
    return {name: value for name, value in fields.items() if value is not None}


class App:
    """In each method, a field of None is left out of the request."""

    def __init__(self, owner, *, redirect_uris=(REDIRECT,), name="Chatty", **fields):
        app = owner.post("/me/apps", name=name, redirect_uris=redirect_uris, **fields).ok(201)
        self.owner, self.id, self.secret = owner, app["client_id"], app["client_secret"]
        self.path = f"/me/apps/{self.id}"

    def request(self, **fields):
        usual = {
            "response_type": "code",
            "client_id": self.id,
            "redirect_uri": REDIRECT,
            "scope": "read play",
            "state": "s&1",
            "code_challenge": urlsafe_base64_encode(sha256(VERIFIER.encode()).digest()),
            "code_challenge_method": "S256",
        }
        return urlencode(_given(usual | fields))

    def code(self, player, **fields):
        answer = player.post("/me/authorizations", request=self.request(**fields)).ok()
        return query_of(answer["redirect_to"])["code"]

    def post(self, endpoint, key=None, **form):
        headers = {"Idempotency-Key": key}
        if self.secret:
            headers["Authorization"] = (
                "Basic " + b64encode(f"{self.id}:{self.secret}".encode()).decode()
            )
        body = urlencode(_given({"client_id": self.id} | form))
        form_type = "application/x-www-form-urlencoded"
        return Reply(
            test.Client().post(f"/oauth/{endpoint}", body, form_type, headers=_given(headers))
        )

    def exchange(self, code, **form):
        usual = {"redirect_uri": REDIRECT, "code_verifier": VERIFIER}
        return self.post("token", grant_type="authorization_code", code=code, **usual | form)

    def refresh(self, tokens, **form):
        form = {"refresh_token": tokens["refresh_token"], **form}
        return self.post("token", grant_type="refresh_token", **form)

    def poll(self, device):
        return self.post("token", grant_type=DEVICE_GRANT, device_code=device["device_code"])

    def connect(self, player, scope="read play"):
        """Returns a client with the app's access token. Its `tokens` are the whole reply."""
        return client_with(self.exchange(self.code(player, scope=scope)))


def client_with(tokens):
    client = Client(tokens.ok()["access_token"])
    client.tokens = tokens
    return client


def refusal(reply):
    return reply.status, reply["error"]
