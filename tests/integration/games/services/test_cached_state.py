"""A move runs on a cached token and game. Neither may let through what a read would refuse."""

from contextlib import contextmanager
from functools import partial
from uuid import UUID

import pytest
from django.core.management import call_command

from accounts.models import Account, GameScore, Standing, Token
from accounts.services.auth.suspension import set_suspended
from dobon_project.models import Allowance
from games.models import Game, IdempotencyKey, Move
from games.services.store.load import cached_game, remember
from tests.support.client import Client
from tests.support.games import CALLABLE, IDLE, rigged_shuffle, stage
from tests.support.racing import in_lock_order


@contextmanager
def in_another_process(game):
    """Leaves this process's cache as it was before the block."""
    before = cached_game(UUID(game.id))
    assert before
    yield
    remember(before)


@pytest.fixture
def game(aki, ben):
    """A game at seat 0's turn, whose token is cached."""
    return stage(aki, ben, **IDLE).move(0, "play", "KS").move(1, "play", "KH")


WITHDRAWALS = {
    "revoked": lambda aki, clock: Token.objects.filter(account=aki.id).delete(),
    "expired": lambda aki, clock: Token.objects.update(expires_at=clock.now),
    "suspended": lambda aki, clock: set_suspended(account_id=aki.id, suspended=True),
}
ATTEMPTS = {
    "legal": {"type": "draw"},
    "illegal, which would show the hand": {"type": "claim"},
    "malformed": {"type": "dance"},
    "a repeat": {"type": "draw", "key": "used"},
}


@pytest.mark.parametrize("why", WITHDRAWALS)
@pytest.mark.parametrize("attempt", ATTEMPTS.values(), ids=ATTEMPTS)
def test_a_cached_token_stops_working_at_once(aki, ben, clock, why, attempt):
    game = stage(aki, ben, **IDLE).move(0, "draw", key="used").move(0, "pass")
    game.move(1, "draw").move(1, "pass")
    moves = Move.objects.count()
    WITHDRAWALS[why](aki, clock)
    reply = game.attempt(0, **attempt)
    problem = (403, "suspended") if why == "suspended" else (401, "unauthenticated")
    assert (reply.problem, "game" in reply) == (problem, False)
    assert Move.objects.count() == moves


def test_a_cached_token_keeps_its_scopes(aki, game):
    reader = aki.with_scopes("read")
    for _ in range(2):
        assert reader.post(f"{game.path}/moves", type="draw").problem == (403, "scope_missing")


def test_each_move_is_charged_once_whatever_its_outcome(aki, game, settings):
    settings.THROTTLE, settings.LIMITS = True, ["account=5/hour"]
    with in_another_process(game):
        replies = [game.attempt(0, "draw", key="k")]
    replies += [game.attempt(0, "draw", key="k"), game.attempt(0, "draw"), game.attempt(0, "dance")]
    replies.append(aki.get("/me"))
    assert [reply.status for reply in replies] == [200, 200, 409, 400, 200]
    balances = [reply.headers["RateLimit"].split(";")[1] for reply in replies]
    assert balances == ["r=4", "r=3", "r=2", "r=1", "r=0"]

    moves = Move.objects.count()
    refused = game.attempt(0, "pass", key="another")
    assert (refused.problem, refused.headers["Retry-After"]) == ((429, "throttled"), "720")
    assert (Move.objects.count(), IdempotencyKey.objects.count()) == (moves, 1)


@pytest.mark.django_db(transaction=True)
def test_moves_in_two_games_cannot_both_take_the_last_token(aki, ben, settings):
    games = [stage(Client(aki.token), ben, **IDLE) for _ in range(2)]
    settings.THROTTLE, settings.LIMITS = True, ["account=2/hour"]
    aki.get("/me").ok()
    replies = in_lock_order(
        Allowance.objects.select_for_update().get, *(partial(g.attempt, 0, "draw") for g in games)
    )
    assert [reply.status for reply in replies] == [200, 429]
    assert Move.objects.filter(action__move__type="draw").count() == 1


def test_a_move_that_only_the_cached_game_forbids_is_made(aki, ben):
    game = stage(aki, ben, **IDLE)
    with in_another_process(game):
        game.move(0, "play", "KS")
    game.move(1, "play", "KH")


def test_a_move_that_only_the_cached_game_allows_is_refused(game):
    with in_another_process(game):
        game.move(0, "draw")
    refused = game.attempt(0, "draw")
    assert (refused.status, refused["game"]["prompt"]["kind"]) == (409, "drawn")


def test_a_move_that_both_allow_keeps_the_other_change(game):
    with in_another_process(game):
        game.order(0, min_points=7).ok()
    assert game.attempt(0, "draw").ok()["you"]["orders"]["min_points"] == 7
    call_command("verify")


@pytest.mark.django_db(transaction=True)  # a row's version changes only between transactions
def test_a_change_does_not_undo_what_a_timer_wrote(aki, ben):
    game = stage(aki, ben, **IDLE, pace="correspondence")
    Game.objects.update(remind_at=None)  # the reminder has been sent
    game.order(1, min_points=7).ok()
    assert Game.objects.get().remind_at is None


def test_a_reply_has_a_name_that_changed_since_the_game_was_cached(ben, game):
    Account.objects.filter(id=ben.id).update(username="benjiro")
    assert game.attempt(0, "draw").ok()["seats"][1]["player"]["username"] == "benjiro"


def test_a_cached_game_is_settled_first(game, clock):
    clock.advance(31)
    assert game.attempt(0, "draw").problem == (409, "not_your_turn")


@pytest.mark.django_db(transaction=True)
def test_ranked_games_that_end_together_are_rated_one_after_another(aki, ben):
    games = [stage(Client(aki.token), ben, **CALLABLE, scored=True) for _ in range(4)]
    Game.objects.update(ranked=True)
    for game in games:
        game.move(0, "play", "QS").move(1, "claim")
    in_lock_order(
        Account.objects.select_for_update().order_by("id").first,
        *(partial(game.move, 0, "decline") for game in games),
    )
    skills = list(GameScore.objects.filter(account=ben.id).order_by("id").values_list("mu"))
    assert skills == sorted(set(skills)), "each win must start from the skill after the last"
    assert Standing.objects.get(account=ben.id, period="all").games == len(skills) == 4
    with rigged_shuffle(" ".join([*CALLABLE["hands"], "7S"]).split()):
        call_command("verify")
