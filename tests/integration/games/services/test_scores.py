import pytest

from accounts.models import RoundScore
from games.models import Move
from tests.support.games import CALLABLE, rigged_shuffle, stage


def called(aki, ben, **settings):
    return stage(aki, ben, **CALLABLE, **settings).move(0, "play", "QS").move(1, "claim")


def test_points_are_recorded_after_each_round_and_the_game_at_its_end(aki, ben, clock):
    game = called(aki, ben, scored=True, rounds=2, break_seconds=0)
    with rigged_shuffle(["QS", "KD", "KH", "2H", "4D", "6C", "7S"]):
        game.move(0, "decline")
    assert ben.scores() == {"points": 36, "rounds": 1, "rounds_won": 1, "games": 0, "games_won": 0}

    clock.advance(2)
    game.move(0, "play", "QS").move(1, "claim").move(0, "decline")
    assert ben.scores() == {"points": 72, "rounds": 2, "rounds_won": 2, "games": 1, "games_won": 1}
    assert aki.scores() == {"points": -72, "rounds": 2, "rounds_won": 0, "games": 1, "games_won": 0}
    assert ben.scores("den")["rounds"] == 0
    row = {"game": game.id, "ruleset": "dobon", "points": 36, "ranked": False}
    assert ben.every("/me/scores?limit=1") == [
        {**row, "round": 2, "at": "2027-01-05T10:00:02.000Z"},
        {**row, "round": 1, "at": "2027-01-05T10:00:00.000Z"},
    ]


def test_practice_never_counts(aki, ben):
    assert called(aki, ben).attempt(0, "decline")["seats"][1]["score"] == 36
    assert set(ben.scores().values()) == {0}
    assert ben.every("/me/scores") == []


def test_a_round_ends_with_its_scores_or_not_at_all(aki, ben, monkeypatch):
    game = called(aki, ben, scored=True)
    moves = Move.objects.count()
    with monkeypatch.context() as patch:
        patch.setattr("accounts.services.scores.ledger._share_of_total", None)
        with pytest.raises(TypeError):
            game.attempt(0, "decline", key="k")
    assert (Move.objects.count(), RoundScore.objects.count()) == (moves, 0)

    game.move(0, "decline", key="k").move(0, "decline", key="k")
    assert (ben.scores()["points"], RoundScore.objects.count()) == (36, 2)
