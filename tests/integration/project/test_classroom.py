"""Forty people at one address, with the default limits."""

from datetime import timedelta

import pytest

from dobon_project.core.api.rate_limiting.throttling import PER_ADDRESS
from dobon_project.core.realtime.stream_limits import STREAMS_PER_ADDRESS, acquire_lease
from games.rules.match.setup import PACE_DEFAULTS
from tests.support.client import PASSWORD, Client
from tests.support.games import IDLE, stage, start

PUPILS = range(40)
SCHOOL = "127.0.0.1"
LESSON = timedelta(minutes=50)


@pytest.fixture(autouse=True)
def throttle(settings):
    settings.THROTTLE = True


@pytest.mark.slow
def test_a_class_signs_up_takes_names_plays_and_asks_for_hints_all_at_once(stranger):
    Client.signed_up("taken")
    for number in PUPILS:
        stranger.post("/accounts", username="taken", password=PASSWORD).ok(409)
        Client.signed_up(f"member{number}")
        stranger.post("/login", username=f"member{number}", password="mistyped").ok(401)
        stranger.post("/login", username=f"member{number}", password=PASSWORD).ok()

        guest = Client.guest()
        guest.patch("/me", username="taken").ok(409)
        guest.patch("/me", username="taken", password=PASSWORD).ok(409)
        guest.patch("/me", username=f"pupil{number}", password=PASSWORD).ok()

        game = stage(guest, bots=["easy"], **IDLE).move(0, "draw").move(0, "pass")
        # A hint out of turn is charged in full. Computing 200 real ones would take many seconds.
        for _ in range(5):
            assert guest.get(f"{game.path}/hint").status == 409


@pytest.mark.slow
def test_a_class_watches_a_table_by_long_poll_for_a_whole_lesson(aki, ben, stranger, clock):
    game = start(aki, ben)
    # These are the web app's requests for its home page, and then for the table's page.
    for _ in PUPILS:
        for path in ("/games?status=waiting", "/games?status=playing", game.path, "/rulesets"):
            stranger.get(path).ok()
        stranger.get(f"{game.path}/events?after=0").ok()
    poll = stranger.get(f"{game.path}/events?after=0&wait=25").ok()
    assert poll.headers["RateLimit"].startswith('"address";r=5797;'), "a poll costs one token"

    # Every watcher polls again after each update, and bots' turns come fastest. Each turn may
    # also open a window. A lesson's 270,000 requests are too many to send, so only their cost is.
    turn = PACE_DEFAULTS["live"].bot_pause
    for _ in range(LESSON // turn):
        PER_ADDRESS.consume(SCHOOL, cost=2 * len(PUPILS))
        clock.advance(turn.total_seconds())
    stranger.post("/guests").ok(201)


def test_a_class_watches_by_stream_and_reconnects_before_its_old_streams_are_closed(db):
    leases = {acquire_lease(SCHOOL, STREAMS_PER_ADDRESS) for _ in [*PUPILS, *PUPILS]}
    assert len(leases) == 80
