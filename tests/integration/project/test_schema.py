"""Requests that Schemathesis generates from the OpenAPI schema."""

import pytest
import schemathesis
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, transaction
from hypothesis import settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from dobon_project.api_examples import BODIES
from games.services.timers.deadlines import record_sweep
from tests.support.clubs import Club
from tests.support.contract import exact_schema
from tests.support.games import CALLABLE, stage, start
from tests.support.oauth import App

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]

api = schemathesis.openapi.from_dict(exact_schema())
api.app = WSGIHandler()


@pytest.fixture
def real_ids(aki, ben, provider):
    """Real ids, so that requests get past 404. No worker runs, so nothing is ever sent."""
    over = stage(aki, ben, **CALLABLE).move(0, "play", "QS").move(1, "claim").move(0, "decline")
    games = [stage(aki, ben, **CALLABLE), over, start(ben, players=2), start(aki, players=2)]
    webhook = aki.post("/me/webhooks", url="https://hooks.invalid/", types=["your_move"])
    device = aki.post("/me/devices", **BODIES["create_device"]).ok(201)
    club = Club(aki, ben)
    aki.post(f"{club.path}/seasons").ok(201)
    club.play(aki, ben)
    app = App(aki, confidential=True)
    app.connect(aki)
    record_sweep()  # or /readyz would rightly answer 503
    tokens = aki.every("/me/tokens")
    # As Django's test client does, or a request would close the test's transaction.
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield {
        "game_id": [game.id for game in games],
        "club_id": [club.id],
        "client_id": [app.id],
        "provider": ["google"],
        "seat": [0, 1],
        "number": [1, 2],
        "webhook_id": [webhook["id"]],
        "device_id": [device["id"]],
        "token_id": [token["id"] for token in tokens],
        "username": ["ben"],
        "ruleset": ["dobon", "den"],
    }
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


@pytest.mark.slow
@pytest.mark.parametrize("_", ["any"])  # without a parameter, every operation gets the same test id
@api.parametrize()
@settings(max_examples=12)
def test_schemathesis_finds_no_500_and_no_reply_outside_the_schema(case, aki, real_ids, _):
    choice = len(repr((case.path_parameters, case.query, case.body)))
    for name in case.path_parameters or ():
        if choice % 5:
            case.path_parameters[name] = real_ids[name][choice % len(real_ids[name])]
    # Schemathesis's WSGI client asks for gzip, but cannot read it.
    headers = {"Authorization": f"Bearer {aki.token}", "Accept-Encoding": "identity"}
    with transaction.atomic():
        case.call_and_validate(headers=headers, checks=CHECKS)
        transaction.set_rollback(True)
