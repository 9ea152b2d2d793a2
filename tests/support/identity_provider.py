"""A mock OpenID Connect provider on loopback, which signs whatever claims a test asks for."""

import json
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from jwt.algorithms import ECAlgorithm

from accounts.services.sign_in import discovery
from dobon_project.core.oidc_provider import Provider

from .client import Client

CLIENT_ID = "web-client"
CLIENT_SECRET = "a client secret of at least 32 bytes"


def new_key():
    return ec.generate_private_key(ec.SECP256R1())


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        keys = [{**ECAlgorithm.to_jwk(self.server.key.public_key(), as_dict=True), "kid": "1"}]
        self._answer(*((200, {"keys": keys}) if self.path == "/keys" else self.server.metadata))

    def do_POST(self):
        form = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.token_requests.append((self.headers["Authorization"], dict(parse_qsl(form))))
        self._answer(*self.server.token_reply)

    def _answer(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


class _Provider(ThreadingHTTPServer):
    key = new_key()

    def reset(self):
        self.issuer = f"http://127.0.0.1:{self.server_port}"
        paths = {"authorization_endpoint": "auth", "token_endpoint": "token", "jwks_uri": "keys"}
        endpoints = {name: f"{self.issuer}/{path}" for name, path in paths.items()}
        self.metadata = 200, {"issuer": self.issuer, **endpoints}
        self.token_requests, self.token_reply = [], (400, {"error": "invalid_grant"})
        discovery._fetch_metadata.cache_clear()

    def settings(self, **fields):
        usual = {"client_id": CLIENT_ID, "client_secret": CLIENT_SECRET, "app_client_ids": ("ios",)}
        return Provider(id="google", name="Google", issuer=self.issuer, **usual | fields)

    def proof(self, subject, *, key=None, algorithm="ES256", **claims):
        """Starts a sign-in, and returns the body that finishes it. A claim of None is left out."""
        started, now = Client().post("/sign-in/google/start").ok(201), int(time.time())
        usual = {"iss": self.issuer, "aud": CLIENT_ID, "sub": subject, "nonce": started["nonce"]}
        claims = usual | {"iat": now, "exp": now + 600} | claims
        given = {name: value for name, value in claims.items() if value is not None}
        signing_key = None if algorithm == "none" else key or self.key
        id_token = jwt.encode(given, signing_key, algorithm, {"kid": "1"})
        return {"attempt": started["attempt"], "id_token": id_token}


@contextmanager
def identity_provider():
    with _Provider(("127.0.0.1", 0), _Handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()
