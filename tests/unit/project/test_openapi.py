import os
import subprocess
import sys

import pytest
import yaml
from jsonschema_rs import ValidationError

from tests.support.contract import check_reply, schema
from tests.support.service import ROOT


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
    assert shape["discriminator"]["propertyName"] == field
    assert {"$ref": shape["discriminator"]["mapping"][member]} in shape["oneOf"]
    assert shape["x-extensible"]


NOT_QUEUED = {"status": "none", "game": None, "request": None, "last_game": None}


@pytest.mark.parametrize(
    "body",
    [{"status": "none"}, {**NOT_QUEUED, "game": 7}, {**NOT_QUEUED, "x": 1}],
    ids=["missing field", "wrong type", "undocumented field"],
)
def test_the_check_that_every_reply_gets_can_fail(body):
    queue = ("get", "/api/v1/queue", 200, "application/json")
    check_reply(*queue, NOT_QUEUED)
    with pytest.raises(ValidationError):
        check_reply(*queue, body)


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
