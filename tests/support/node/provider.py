"""A real OpenID Connect provider, and a service whose players can sign in with it."""

import json
from contextlib import contextmanager
from urllib.parse import parse_qsl

import httpx

from tests.support.service import fresh_service

from . import node_program


class LocalProvider:
    def __init__(self, program):
        self.program, self.issuer = program, program.read()
        settings = {"id": "local", "name": "Local ID", "issuer": self.issuer}
        settings |= {"client_id": "web", "client_secret": "secret", "app_client_ids": ["our-app"]}
        self.setting = json.dumps([settings])

    def start(self, service_address):
        self.program.ask(service_address)
        return self

    def id_token(self, user, nonce, *, client_id="our-app", seconds_ago=0):
        """Signs the user in as a native app would, and returns their ID token."""
        query = {"client_id": client_id, "response_type": "id_token", "scope": "openid"}
        query |= {"nonce": nonce, "redirect_uri": "com.example.app:/done"}
        with httpx.Client(base_url=self.issuer, trust_env=False) as browser:
            login_form = browser.get("/auth", params=query).headers["Location"]
            resume = browser.get(login_form, params={"user": user}).headers["Location"]
            self.program.ask(seconds_ago)
            browser.event_hooks["response"] = [_keep_from_following]
            redirect = browser.get(resume).headers["X-Location"]
        self.program.ask(0)
        return dict(parse_qsl(redirect.partition("#")[2]))["id_token"]


def _keep_from_following(response):
    """httpx cannot parse a redirect to an app's own scheme."""
    response.headers["X-Location"] = response.headers.pop("Location")


@contextmanager
def service_with_provider():
    """The service has the provider as its `provider`."""
    with node_program("oidc_provider.mjs") as program:
        provider = LocalProvider(program)
        with fresh_service(DOBON_OIDC_PROVIDERS=provider.setting) as service:
            service.provider = provider.start(service.start().address)
            yield service
