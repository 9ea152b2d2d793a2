import json
import os
import subprocess
import sys

import pytest
import yaml
from jsonschema_rs import ValidationError

from tests.support.contract import RELEASED, check_reply, schema
from tests.support.npm import npm_package
from tests.support.samples import component_of, sample
from tests.support.service import ROOT, needs


def test_the_committed_schema_is_current():
    """If this fails: dobon spectacular --validate --file docs/openapi.yaml"""
    assert yaml.safe_load((ROOT / "docs/openapi.yaml").read_text()) == schema()


@pytest.mark.parametrize(
    ("union", "field", "member"),
    [
        ("Event", "type", "cards_drawn"),
        ("LegalMove", "type", "counter"),
        ("MoveInput", "type", "play"),
        ("Action", "type", "deal"),
        ("Problem", "code", "no_reach"),
    ],
)
def test_unions_are_named_discriminated_and_said_to_grow(union, field, member):
    shape = schema()["components"]["schemas"][union]
    assert shape["x-discriminator"]["propertyName"] == field
    assert {"$ref": shape["x-discriminator"]["mapping"][member]} in shape["anyOf"]
    assert shape["x-extensible"]


NOT_QUEUED = {"status": "none", "game": None, "request": None, "last_game": None}


@pytest.mark.parametrize(
    "body",
    [
        {"status": "none"},
        {**NOT_QUEUED, "game": 7},
        {**NOT_QUEUED, "x": 1},
        {**NOT_QUEUED, "status": "paused"},
    ],
    ids=["missing field", "wrong type", "undocumented field", "undocumented value"],
)
def test_the_check_that_every_reply_gets_can_fail(body):
    queue = ("get", "/api/v1/queue", 200, "application/json")
    check_reply(*queue, NOT_QUEUED)
    with pytest.raises(ValidationError):
        check_reply(*queue, body)


def test_the_check_refuses_a_problem_that_its_route_does_not_list():
    queue = ("get", "/api/v1/queue", 401, "application/problem+json")
    check_reply(*queue, sample("UnauthenticatedProblem"))
    with pytest.raises(ValidationError):
        check_reply(*queue, sample("BadCredentialsProblem"))


def test_no_released_name_is_lost():
    components = schema()["components"]
    operations = [operation for path in schema()["paths"].values() for operation in path.values()]
    ids = {operation["operationId"] for operation in operations}
    assert set(RELEASED["operations"]) <= ids
    for kind in ("schemas", "responses", "headers", "securitySchemes"):
        assert set(RELEASED[kind]) <= set(components[kind])


@pytest.mark.parametrize(
    ("path", "data"),
    [("/api/v1/me/stream", "NotificationView"), ("/api/v1/games/{game_id}/stream", "Update")],
)
def test_a_stream_is_typed_by_what_its_events_hold(path, data):
    content = schema()["paths"][path]["get"]["responses"]["200"]["content"]
    message = component_of(content["text/event-stream"]["schema"]["oneOf"][0])
    assert message["properties"]["data"] == {"$ref": f"#/components/schemas/{data}"}


@pytest.mark.slow
@needs("node", "npm")
def test_redocly_finds_no_error_and_only_the_warnings_that_we_accept():
    command = ["node", npm_package("@redocly/cli") / "bin/cli.js", "lint", "--format=json"]
    offline = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    done = subprocess.run(
        [*command, "docs/openapi.yaml"],
        cwd=ROOT,
        env=os.environ | offline,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    # The project has no licence to name, and a released component stays even if no route uses it.
    accepted = {
        ("info-license", "#/info"),
        *(
            ("no-unused-components", f"#/components/{kind}/{name}")
            for kind in ("schemas", "responses")
            for name in RELEASED[kind]
        ),
    }
    problems = json.loads(done.stdout)["problems"]
    assert {(found["ruleId"], found["location"][0]["pointer"]) for found in problems} <= accepted


def test_only_a_games_stream_can_end_with_204():
    def successes(path):
        return [code for code in schema()["paths"][path]["get"]["responses"] if code < "300"]

    assert successes("/api/v1/me/stream") == ["200"]
    assert successes("/api/v1/games/{game_id}/stream") == ["200", "204"]


FIRST_REQUESTS = """
import django
django.setup()
from concurrent.futures import ThreadPoolExecutor
from django.test import RequestFactory
from dobon_project.urls import schema

def fetch(_):
    response = schema(RequestFactory().get("/api/v1/schema?format=json")).render()
    assert response.status_code == 200
    return response.content

with ThreadPoolExecutor(3) as pool:
    print(len(set(pool.map(fetch, range(3)))), "schema")
"""


@pytest.mark.slow
def test_the_first_requests_to_a_process_may_come_together():
    command = [sys.executable, "-c", FIRST_REQUESTS]
    environment = {**os.environ, "DOBON_THROTTLE": "off"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.stdout == "1 schema\n", done.stderr
