"""Full accounts on a running service."""

import secrets

from .client import PASSWORD


def member(service, **fields):
    """A client for a new account, with its `token`, `id` and `name`."""
    name = f"player_{secrets.token_hex(4)}"
    body = {"username": name, "password": PASSWORD, **fields}
    with service.client() as stranger:
        session = stranger.post("/accounts", json=body).raise_for_status().json()
    client = service.client(session["token"])
    client.token, client.id, client.name = session["token"], session["account"]["id"], name
    return client


def stored_account(service, tab):
    """The account whose token the tab's browser holds."""
    with service.client(tab.page.evaluate("localStorage.token")) as client:
        return client.get("/me").raise_for_status().json()
