"""`GET /server`, compression and `ETag`."""

import gzip
import json
from importlib.metadata import version

import pytest
from django import test

from tests.support.api_examples import EXAMPLES, prepared
from tests.support.client import Client
from tests.support.contract import schema
from tests.support.games import IDLE, stage, start

SECRET_FIELDS = (
    "token",
    "ticket",
    "secret",
    "client_secret",
    "invite_code",
    "attempt",
    "redirect_to",
)


def raw_get(client, path, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return test.Client().get(
        f"/api/v1{path}", headers={"Authorization": f"Bearer {client.token}", **headers}
    )


def test_the_server_gives_its_version_features_and_limits_in_force(stranger, settings):
    settings.THROTTLE, settings.LIMITS = True, ["guest=7/2 hours", "hint=off"]
    server = stranger.get("/server").ok()
    quotas = {quota.pop("name"): quota for quota in server["limits"]["quotas"]}
    assert (server["version"], server["limits"]["body_bytes"]) == (version("dobon"), 65536)
    assert quotas["guest"] == {"number": 7, "seconds": 7200}
    assert quotas["games"] == {"number": 100, "seconds": None}
    assert "hint" not in quotas
    assert {"oauth", "sign_in", "fcm"} & set(server["features"]) == {"oauth"}


def test_the_server_names_its_providers_and_none_of_their_settings(stranger, provider):
    server = stranger.get("/server").ok()
    assert server["providers"] == [{"id": "google", "name": "Google"}]
    assert "sign_in" in server["features"]


@pytest.mark.parametrize(
    ("accepted", "is_compressed"),
    [
        ("gzip", True),
        ("br, GZIP;q=0.5", True),
        ("gzip; q=0, br", False),
        ("gzip;q=0.0", False),
        ("identity", False),
        ("", False),
    ],
)
def test_json_is_compressed_on_request(aki, accepted, is_compressed):
    for _ in range(11):
        start(aki, bots=["easy"], pace="correspondence")
    plain, reply = raw_get(aki, "/me/games"), raw_get(aki, "/me/games", Accept_Encoding=accepted)
    assert "Accept-Encoding" in reply["Vary"]
    assert int(reply["Content-Length"]) == len(reply.content)
    assert (reply.get("Content-Encoding") == "gzip") == is_compressed
    if is_compressed:
        assert len(reply.content) < len(plain.content) / 5
        assert json.loads(gzip.decompress(reply.content))["results"] == plain.json()["results"]


def fields_within(shape, seen):
    if isinstance(shape, list):
        return {name for inner in shape for name in fields_within(inner, seen)}
    if not isinstance(shape, dict) or shape.get("$ref") in seen:
        return set()
    if ref := shape.get("$ref"):
        return fields_within(
            schema()["components"]["schemas"][ref.rpartition("/")[2]], {*seen, ref}
        )
    return {*shape.get("properties", ()), *fields_within([*shape.values()], seen)}


def can_give_a_secret(example):
    replies = schema()["paths"][example.path][example.method.lower()]["responses"]
    contents = [reply.get("content") for status, reply in replies.items() if status < "300"]
    return bool(fields_within(contents, set()) & {*SECRET_FIELDS})


WITH_SECRETS = {name: each for name, each in EXAMPLES.items() if can_give_a_secret(each)}


@pytest.mark.parametrize("example", WITH_SECRETS.values(), ids=WITH_SECRETS)
def test_a_reply_that_can_hold_a_secret_is_never_compressed(
    example, stranger, provider, monkeypatch
):
    send = prepared(example, provider)
    monkeypatch.setattr("dobon_project.core.api.endpoint.compress", pytest.fail)
    assert send().status < 300


def test_an_unchanged_view_answers_304_however_late(aki, ben, clock):
    game = stage(aki, ben, **IDLE, pace="correspondence")
    tag = aki.get(game.path).headers["ETag"]
    clock.advance(hours=1)
    for sent in (tag, tag.removeprefix("W/"), f'"other", {tag}'):
        reply = aki.get(game.path, {"If-None-Match": sent}).ok(304)
        assert (reply.content, reply.headers["ETag"]) == (b"", tag)
    assert ben.get(game.path, {"If-None-Match": tag}).ok()["you"]["seat"] == 1


def test_the_tag_follows_all_that_the_viewer_sees_and_nothing_else(aki, ben, stranger, clock):
    game = stage(aki, ben, **IDLE, pace="correspondence")

    def whose_tags_change(action):
        viewers = {"aki": aki, "ben": ben, "watcher": stranger}
        tags = {name: each.get(game.path).headers["ETag"] for name, each in viewers.items()}
        action()
        replies = {
            name: each.get(game.path, {"If-None-Match": tags[name]})
            for name, each in viewers.items()
        }
        return " ".join(name for name, reply in replies.items() if reply.status == 200)

    assert whose_tags_change(lambda: game.order(1, forced="auto").ok()) == "ben"
    assert whose_tags_change(lambda: game.move(0, "draw")) == "aki ben watcher"
    assert whose_tags_change(lambda: ben.patch("/me", username="benji")) == "aki ben watcher"
    assert whose_tags_change(lambda: clock.advance(days=1)) == "aki ben watcher"


def test_a_tag_opens_no_private_game(aki):
    game = start(aki, players=2, visibility="private")
    assert Client().get(game.path, {"If-None-Match": "*"}).status == 404
