"""Every POST honours `Idempotency-Key`. Moves have further tests of their own."""

import pytest
from django.apps import apps

from accounts.models import Account, Token
from dobon_project.models import StoredReply
from dobon_project.ops.cleanup import clean_up
from tests.support.api_examples import EXAMPLES, prepared
from tests.support.client import PASSWORD, Client
from tests.support.clubs import Club
from tests.support.games import start
from tests.support.oauth import App, client_with, random_key
from tests.support.racing import at_once

POSTS = {name: example for name, example in EXAMPLES.items() if example.method == "POST"}


def whole_database():
    return {model: list(model.objects.order_by("pk").values()) for model in apps.get_models()}


@pytest.mark.parametrize("example", POSTS.values(), ids=POSTS)
def test_a_repeat_gets_the_same_reply_and_writes_nothing(example, stranger, provider):
    send, key = prepared(example, provider), random_key()
    first = send(key)
    assert first.status < 300, dict(first)
    before = whole_database()
    repeat = send(key)
    assert (repeat.status, repeat.content) == (first.status, first.content)
    assert whole_database() == before


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "name",
    [
        "add_bot",
        "ask_for_rematch",
        "cancel_game",
        "create_guest",
        "create_token",
        "invite",
        "leave_club",
        "log_in",
        "log_out",
        "reset_password",
        "sign_in",
        "sign_up",
        "start_vacation",
    ],
)
def test_simultaneous_copies_get_the_same_reply(name, stranger, provider):
    send, key = prepared(POSTS[name], provider), random_key()
    first, *others = at_once(*[lambda: send(key)] * 3)
    assert first.status < 300, dict(first)
    assert [(other.status, other.content) for other in others] == [
        (first.status, first.content)
    ] * 2


def test_a_late_repeat_does_not_undo_what_came_after(aki, ben):
    game, club = start(aki, players=4), Club(aki, ben)
    game.post(0, "bots", key="k").ok()
    aki.delete(f"{game.path}/bots/3").ok()
    assert len(game.post(0, "bots", key="k").ok()["seats"]) == 1

    for key in ("first", "while seated"):
        ben.post(f"{game.path}/join", key=key).ok()
    ben.post(f"{game.path}/leave").ok()
    for key in ("first", "while seated"):
        assert ben.post(f"{game.path}/join", key=key).ok()["you"] is None

    ben.post(f"{club.path}/leave", key="k").ok(204)
    club.join(ben).ok()
    ben.post(f"{club.path}/leave", key="k").ok(204)
    assert "ben" in club.roles()


def test_a_repeat_shows_nothing_of_a_game_that_the_player_may_no_longer_see(aki, ben):
    game = start(aki, players=3, visibility="private", invite=["ben"])
    ben.post(f"{game.path}/join", key="k").ok()
    aki.delete(f"{game.path}/players/ben").ok()
    assert ben.post(f"{game.path}/join", key="k").problem == (404, "not_found")


def test_one_key_may_serve_several_routes_that_used_to_ignore_it(aki):
    game = aki.post("/games", key="k", players=3).ok(201)
    aki.post(f"/games/{game['id']}/bots", key="k").ok()
    aki.post("/me/tokens", key="k", name="bot", scopes=["read"]).ok(201)
    assert aki.post(f"/games/{game['id']}/cancel", key="k").ok()["status"] == "abandoned"


def test_a_key_serves_one_body_and_a_refusal_does_not_use_it_up(aki, stranger):
    game, key = start(aki, players=4), random_key()
    game.post(0, "bots", key="k", level="easy").ok()
    assert stranger.post("/login", key=key, username="aki", password="wrong").status == 401
    stranger.post("/login", key=key, username="aki", password=PASSWORD).ok()
    for reused in (
        game.post(0, "bots", key="k", level="hard"),
        stranger.post("/login", key=key, username="aki", password="wrong"),
    ):
        assert reused.problem == (422, "idempotency_key_reused")


def test_a_repeated_secret_works_and_is_not_stored(aki, ben, stranger):
    key, body = random_key(), {"name": "bot", "scopes": ["read"]}
    for _ in range(2):
        secrets = [
            stranger.post("/guests", key=key).ok(201)["token"],
            aki.post("/me/tokens", key="1", **body).ok(201)["token"],
        ]
    assert [Client(secret).get("/me").status for secret in secrets] == [200, 200]
    assert ben.post("/me/tokens", key="1", **body)["token"] != secrets[1]
    stored = repr(whole_database()) + repr([bytes(row.body) for row in StoredReply.objects.all()])
    assert [each for each in (*secrets, key) if each in stored] == []


@pytest.mark.parametrize(
    "key", ["1", "k" * 40, "00000000-0000-0000-0000-000000000001", "0123456789"]
)
def test_without_a_token_a_guessable_key_is_ignored(stranger, key):
    tokens = {stranger.post("/guests", key=key).ok(201)["token"] for _ in range(2)}
    assert (len(tokens), StoredReply.objects.count()) == (2, 0)


def test_a_reply_is_kept_for_ten_minutes_without_a_token_and_a_day_with_one(aki, stranger, clock):
    key = random_key()

    def repeat_after(**wait):
        clock.advance(**wait)
        stranger.post("/guests", key=key).ok(201)
        aki.post("/me/tokens", key=key, name="bot", scopes=["read"]).ok(201)
        return Account.objects.filter(guest=True).count(), Token.objects.filter(name="bot").count()

    waits = ({}, {"minutes": 9}, {"minutes": 1}, {"days": 1})
    assert [repeat_after(**wait) for wait in waits] == [(1, 1), (1, 1), (2, 1), (3, 2)]
    clock.advance(days=1)
    assert clean_up()["stored replies"] == 2


def test_a_repeat_never_gives_a_stream_ticket_that_is_about_to_expire(aki, clock):
    first = aki.post("/me/stream-tickets", key="k").ok(201)
    clock.advance(30)
    assert aki.post("/me/stream-tickets", key="k").ok(201)["expires_at"] > first["expires_at"]


def test_a_repeat_is_not_charged_to_the_routes_limit(stranger, settings):
    settings.THROTTLE, settings.LIMITS, key = True, ["guest=1/hour"], random_key()
    statuses = [stranger.post("/guests", key=each).status for each in (key, key, random_key())]
    assert statuses == [201, 201, 429]


def test_an_apps_key_outlasts_a_refresh(aki):
    app, body = App(aki), {"url": "https://hooks.example/", "types": ["invited"]}
    me = app.connect(aki, "notify")
    first = me.post("/me/webhooks", key="k", **body).ok(201)
    assert client_with(app.refresh(me.tokens)).post("/me/webhooks", key="k", **body) == first
