import json
import sys
from io import StringIO
from itertools import count
from random import Random

import pytest
from django.core.management import CommandError, call_command

from dobon_project.workers.schedule import SCHEDULE, with_work
from games.models import Review, ReviewedDecision
from games.services.reviews.steps import LEASE, MAX_ATTEMPTS, make_due_reviews
from games.tasks import make_reviews
from tests.support.games import CALLABLE, IDLE, stage, start


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr("games.bots.montecarlo.determinize.HANDS_SAMPLED", 1500)
    monkeypatch.setattr("games.review.judge.PLAYOUTS", 600)
    monkeypatch.setattr("games.review.judge.HORIZON", 8)


@pytest.fixture
def called(aki, ben):
    """Aki has played a queen, and Ben has called it."""
    return stage(aki, ben, **CALLABLE).move(0, "play", "QS").move(1, "claim").move(0, "decline")


@pytest.fixture
def replay(tmp_path):
    def replay(game, *options):
        file, out = tmp_path / "game.json", StringIO()
        file.write_text(json.dumps(game.players[0].get(f"{game.path}/export").ok()))
        call_command("replay", *options, file, stdout=out)
        return out.getvalue()

    return replay


def played(clock, *players, **settings):
    game = start(*players, **settings)
    game.play_out(Random(1), clock)
    return game


def ask(game, seat=0):
    return game.players[seat].get(f"{game.path}/review")


def reviewed(game, seat=0):
    ask(game, seat)
    make_reviews()
    return ask(game, seat).ok()


def is_work():
    return "games.review" in [task.name for task in with_work(SCHEDULE)]


def test_a_review_is_started_by_the_first_request_and_stored_once(called, monkeypatch):
    assert not is_work()
    assert ask(called).ok(202) == ask(called).ok(202) == {"rounds_done": 0, "rounds": 1}
    assert ask(called).headers["Retry-After"] == "1"
    assert is_work()
    make_reviews()
    assert not is_work()

    review = ask(called).ok()
    (decision,) = review["decisions"]
    (event,) = (each for each in called.events() if each["seq"] == decision["seq"])
    assert (event["type"], decision["move"]["card"], decision["round"]) == ("card_played", "QS", 1)
    assert {option["move"]["type"] for option in decision["options"]} == {"play", "draw"}
    assert (review["seat"], review["summary"]["points"]) == (0, -36)
    assert review["key_decisions"] == [decision["seq"]]
    monkeypatch.delattr("games.review.judge.judge")
    assert reviewed(called) == review
    assert Review.objects.count() == 1


def test_each_player_gets_the_review_of_their_own_seat(called):
    reviewed(called, 0)
    assert ask(called, 1).status == 202
    (decision,) = reviewed(called, 1)["decisions"]
    assert (decision["kind"], decision["hand"]) == ("claim", ["2H", "4D", "6C"])


def test_only_a_player_of_a_finished_game_gets_a_review(called, aki, ben, chie, stranger):
    assert ask(stage(aki, ben, **IDLE)).problem == (409, "game_not_over")
    assert ask(start(aki, players=2)).problem == (409, "game_not_over")
    assert chie.get(f"{called.path}/review").problem == (403, "not_seated")
    assert stranger.get(f"{called.path}/review").problem == (401, "unauthenticated")
    private = start(aki, bots=["easy"], visibility="private")
    private.post(0, "leave").ok()
    assert chie.get(f"{private.path}/review").problem == (404, "not_found")
    assert not Review.objects.exists()
    assert reviewed(private)["summary"]["rounds"] == 1


def test_a_game_that_ended_before_its_first_deal_has_an_empty_review(aki, replay):
    game = start(aki, bots=["easy"], break_seconds=5)
    game.post(0, "leave").ok()
    review = reviewed(game)
    assert (review["decisions"], review["summary"]["rounds"]) == ([], 0)
    assert json.loads(replay(game, "--review", "0", "--json")) == review


def test_a_game_that_a_stand_in_played_is_not_on_the_players_page(aki):
    game = start(aki, bots=["easy"], house_rules={"opening_claim": False})
    game.post(0, "leave").ok()
    assert reviewed(game)["summary"]["decisions"] == 0
    assert aki.get("/players/aki/reviews")["results"] == []


@pytest.mark.parametrize("ruleset", ["dobon", "den"])
def test_a_review_in_many_steps_is_the_one_that_replay_gives(aki, ben, clock, replay, ruleset):
    game = played(clock, aki, ben, bots=["normal"], ruleset=ruleset, rounds=3, break_seconds=5)
    progress = []
    while (reply := ask(game, 1)).status == 202:
        progress.append(reply["rounds_done"])
        before, asked = ReviewedDecision.objects.count(), count()
        make_due_reviews(must_give_way=lambda asked=asked: next(asked) > 0)
        assert ReviewedDecision.objects.count() <= before + 1
    assert sorted(set(progress)) == [0, 1, 2, 3]
    assert len(reply["decisions"]) > 3
    assert json.loads(replay(game, "--review", "1", "--json")) == reply.ok()


def test_reviews_take_turns_a_round_at_a_time(aki, ben, clock):
    game = played(clock, aki, ben, rounds=3)
    for seat in (0, 1):
        ask(game, seat)
        clock.advance(1)

    def rounds_done():
        return list(Review.objects.order_by("seat").values_list("rounds_done", flat=True))

    make_due_reviews(must_give_way=lambda: sum(rounds_done()) == 2)
    assert rounds_done() == [1, 1]


def test_a_step_whose_worker_stopped_is_taken_again(called, clock, monkeypatch):
    ask(called)
    with monkeypatch.context() as patch:
        patch.setattr("games.review.judge.judge", sys.exit)
        with pytest.raises(SystemExit):
            make_reviews()
    assert not is_work()
    clock.advance(LEASE.total_seconds())
    assert len(reviewed(called)["decisions"]) == 1


def test_a_slow_worker_stores_nothing_that_another_has_stored(aki, ben, clock, replay):
    game, asked = played(clock, aki, ben, rounds=2), count()
    ask(game)

    def be_overtaken():
        if next(asked) == 1:
            clock.advance(LEASE.total_seconds())
            make_reviews()
        return False

    make_due_reviews(be_overtaken)
    assert ask(game).ok() == json.loads(replay(game, "--review", "0", "--json"))


def test_a_review_that_keeps_failing_says_so_and_can_be_tried_again(called, clock, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("games.review.judge.judge", lambda point: 1 / 0)
        for _ in range(MAX_ATTEMPTS + 1):
            assert ask(called).status == 202
            make_reviews()
            clock.advance(LEASE.total_seconds())
    assert not is_work()
    assert ask(called).problem == (500, "review_failed")
    assert len(reviewed(called)["decisions"]) == 1


def test_a_review_is_charged_once_by_its_length(called, aki, ben, clock, settings):
    long_game = played(clock, aki, ben, rounds=3)
    settings.THROTTLE, settings.LIMITS = True, ["review=12/hour"]
    assert '"review";r=7;' in ask(called).headers["RateLimit"]
    assert ask(long_game).problem == (429, "throttled")
    assert Review.objects.count() == 1
    assert '"review"' not in reviewed(called).headers["RateLimit"]
    clock.advance(hours=1)
    assert ask(long_game).status == 202


def test_a_players_page_lists_reviewed_games_in_the_order_played(called, aki, ben, clock):
    older = played(clock, aki, ben, visibility="public")
    clock.advance(days=1)
    newer, _unreviewed = played(clock, aki, ben, ruleset="den"), played(clock, aki, ben)
    summaries = [reviewed(game)["summary"] for game in (newer, older, called)]
    ask(older, 1)

    own = aki.every("/players/aki/reviews?limit=1")
    assert [(each["game"], each["summary"]) for each in own] == [
        (newer.id, summaries[0]),
        (older.id, summaries[1]),
    ]
    assert [each["game"] for each in ben.every("/players/aki/reviews")] == [None, older.id]
    assert [each["ruleset"] for each in ben.every("/players/aki/reviews?ruleset=den")] == ["den"]
    assert aki.every("/players/ben/reviews") == []
    assert len(aki.get("/me/export")["reviews"]) == 3


def test_deleting_an_account_deletes_its_reviews_even_in_the_making(aki, ben, clock):
    game, asked = played(clock, aki, ben, rounds=2), count()
    kept = reviewed(game, 1)
    ask(game)
    make_due_reviews(lambda: next(asked) == 1 and aki.delete("/me").ok() is None)
    assert [review.seat for review in Review.objects.all()] == [1]
    assert ReviewedDecision.objects.count() == len(kept["decisions"])
    assert ask(game, 1) == kept


def test_replay_reviews_a_seat_by_number_or_name_in_either_language(called, replay):
    text = replay(called, "--review", "1")
    assert "on QS with 2H 4D 6C: calling, the best" in text
    assert replay(called, "--review", " ＢＥＮ") == replay(called, "--review", "１") == text
    assert "あがる" in replay(called, "--review", "1", "--language", "ja")
    with pytest.raises(CommandError, match=r"no seat '2'. Its seats are 0 \(aki\), 1 \(ben\)"):
        replay(called, "--review", "2")
    with pytest.raises(CommandError, match="--json needs --review"):
        replay(called, "--json")
