"""`GET /players/{username}/scores`: the ledger with its running totals."""

from unittest import mock

import pytest

from accounts.services.scores.ledger import running_totals
from tests.support.games import CALLABLE, stage


def ben_calls(aki, ben, ruleset="dobon", **settings):
    """A game in whose first round Ben wins 36 points from Aki."""
    game = stage(aki, ben, **CALLABLE, scored=True, ruleset=ruleset, **settings)
    game.move(0, "play", "QS").move(1, "claim")
    return game.move(0, "decline") if ruleset == "dobon" else game


def totals(rows):
    return [(row["ruleset"], row["total"]) for row in rows]


@pytest.mark.parametrize("limit", [1, 3, 50])
def test_each_round_has_the_total_of_its_ruleset_on_any_page(aki, ben, stranger, limit):
    ben_calls(aki, ben)
    ben_calls(ben, aki, "den")
    ben_calls(aki, ben, rounds=2)  # unfinished
    ben_calls(ben, aki)
    path = f"/players/ben/scores?limit={limit}"
    dobon = [("dobon", 36), ("dobon", 72), ("dobon", 36)]
    assert totals(stranger.every(path)) == [*dobon[:2], ("den", -36), dobon[2]]
    assert totals(stranger.every(f"{path}&ruleset=dobon")) == dobon
    assert ben.scores()["points"] == 36


def test_a_round_scored_between_pages_or_during_a_request_shifts_no_total(aki, ben, stranger):
    ben_calls(aki, ben)
    ben_calls(aki, ben)
    first = stranger.get("/players/ben/scores?limit=1")
    ben_calls(aki, ben)
    assert totals(first["results"] + stranger.every(first["next"])) == [
        ("dobon", 72),
        ("dobon", 36),
    ]

    def after_another_round(page):
        ben_calls(aki, ben)
        return running_totals(page)

    with mock.patch("accounts.api.standings.running_totals", after_another_round):
        assert [row["total"] for row in stranger.every("/players/ben/scores")] == [108, 72, 36]


def test_others_see_a_games_id_only_if_it_was_public_and_is_over(aki, ben, stranger):
    public = ben_calls(aki, ben, visibility="public")
    unlisted = ben_calls(aki, ben)
    unfinished = ben_calls(aki, ben, visibility="public", rounds=2)

    def games(viewer):
        return [row["game"] for row in viewer.every("/players/ben/scores")]

    assert games(stranger) == games(aki) == [None, None, public.id]
    assert games(ben) == [unfinished.id, unlisted.id, public.id]


def test_a_new_player_has_no_rounds_and_a_deleted_one_is_not_found(aki, stranger):
    assert stranger.every("/players/aki/scores") == []
    aki.delete("/me").ok()
    assert stranger.get(f"/players/{aki.id}/scores").problem == (404, "not_found")
