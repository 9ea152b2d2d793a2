"""A body is read whole or refused, whatever the server in front of Django did with it."""

import gzip
from io import BytesIO

import pytest
from django import test

from dobon_project.core.api.limits import MAX_BODY_BYTES
from games.models import Game
from tests.support.client import Reply

BODY = b'{"players": 2}'


def create_game(client, arrived, **variables):
    variables |= {"wsgi.input": BytesIO(arrived), "HTTP_AUTHORIZATION": f"Bearer {client.token}"}
    return Reply(test.Client().generic("POST", "/api/v1/games", **variables))


@pytest.mark.parametrize(
    ("arrived", "variables"),
    [
        (b"", {"CONTENT_LENGTH": "14"}),
        (b"{}", {"CONTENT_LENGTH": "14"}),
        (BODY, {"CONTENT_LENGTH": "many"}),
        (BODY, {"HTTP_TRANSFER_ENCODING": "chunked"}),  # as under `runserver`
    ],
)
def test_a_body_that_did_not_all_arrive_is_refused(aki, arrived, variables):
    reply = create_game(aki, arrived, **variables)
    assert reply.problem == (400, "malformed")
    assert "did not all arrive" in reply["detail"]
    assert not Game.objects.exists()


def test_an_admin_form_that_is_too_long_to_arrive_whole_is_refused(db):
    form = "application/x-www-form-urlencoded"
    reply = test.Client().post("/admin/login/", "username=" + "x" * MAX_BODY_BYTES, form)
    assert Reply(reply).problem == (400, "malformed")


def test_a_length_may_have_leading_zeros(aki):
    assert create_game(aki, BODY, CONTENT_LENGTH="0014").ok(201)["players"] == 2


def test_a_compressed_body_is_refused_as_such(aki):
    reply = aki.send("POST", "/games", gzip.compress(BODY), {"Content-Encoding": "gzip"})
    assert reply.problem == (400, "malformed")
    assert "compressed" in reply["detail"]


@pytest.mark.parametrize("label", ["gzip", "UTF-8"])
def test_plain_json_is_read_whatever_its_content_encoding(aki, label):
    assert aki.send("POST", "/games", BODY, {"Content-Encoding": label}).ok(201)["players"] == 2


def test_a_time_may_have_any_rfc_3339_spelling(aki):
    for spelling in (
        "2028-01-05T10:00:00.25+00:00",
        "2028-01-05T10:00:00.250000000-00:00",
        "2028-01-05T15:30:00.250+05:30",
        "2028-01-05 10:00:00.250000Z",
        "2028-01-05t10:00:00.250z",
    ):
        token = aki.post("/me/tokens", name="bot", scopes=["read"], expires_at=spelling).ok(201)
        assert token["expires_at"] == "2028-01-05T10:00:00.250Z"
