import pytest

from accounts.models import Standing
from tests.support.client import Client
from tests.support.games import CALLABLE, stage

POINTS = [90, 50, 50, 50, 10, 0, -40]


@pytest.fixture
def players(stranger):
    players = [Client.signed_up(f"player{number}") for number in range(len(POINTS))]
    for number, (player, points) in enumerate(zip(players, POINTS, strict=True)):
        row = {"account_id": player.id, "ruleset": "dobon", "rating": number or None}
        Standing.objects.create(**row, period="all", points=points)
        if number > 4:
            Standing.objects.create(**row, period="2027-01", points=-points)
    return players


def column(rows, name):
    return [row["player"]["username"] if name == "name" else row[name] for row in rows]


@pytest.mark.parametrize("limit", [1, 2, 3, 50])
def test_ties_share_a_rank_on_whichever_page_they_fall(players, stranger, limit):
    rows = stranger.every(f"/leaderboards/dobon?limit={limit}")
    assert (column(rows, "points"), column(rows, "rank")) == (POINTS, [1, 2, 2, 2, 5, 6, 7])
    assert len(set(column(rows, "name"))) == len(POINTS)


def test_a_leaderboard_can_be_by_rating_by_month_and_by_ruleset(players, stranger, clock):
    assert column(stranger.every("/leaderboards/Dobon?by=rating&limit=4"), "rating") == [
        6,
        5,
        4,
        3,
        2,
        1,
    ]
    month = "/leaderboards/dobon?period=month"
    assert column(stranger.every(month), "name") == ["player6", "player5"]
    clock.advance(days=27)
    assert stranger.every(month) == stranger.every("/leaderboards/den") == []
    assert stranger.get("/leaderboards/uno").problem == (404, "not_found")


def test_around_centres_the_page_and_pages_on_from_there(players, stranger, aki):
    def around(name, limit):
        return f"/leaderboards/dobon?around={name}&limit={limit}"

    assert column(stranger.get(around("player5", 3))["results"], "rank") == [5, 6, 7]
    assert column(stranger.get(around("player0", 3))["results"], "rank") == [1, 2, 2]
    assert column(stranger.every(around("player4", 2)), "rank") == [2, 5, 6, 7]
    assert stranger.get(around("aki", 3))["detail"] == "That player is not on this board."


def test_a_deleted_account_leaves_the_board(players, stranger):
    players[0].delete("/me").ok()
    assert column(stranger.every("/leaderboards/dobon"), "rank") == [1, 1, 1, 4, 5, 6]


def test_a_players_statistics_and_game_history(aki, ben, stranger):
    called = stage(aki, ben, **CALLABLE, scored=True, visibility="public")
    called.move(0, "play", "QS").move(1, "claim").move(0, "decline")
    countered = stage(aki, ben, hands=["QS 5H 7H", "2H 4D 6C"], top="7S", scored=True)
    countered.move(0, "play", "QS").move(1, "claim").move(0, "counter")

    records = {name: stranger.get(f"/players/{name}/stats")["records"] for name in ("aki", "ben")}
    assert records["aki"]["dobon"] == {
        "win_rate": 0.5,
        "round_win_rate": 0.5,
        "calls": 0,
        "counters": 1,
        "times_called": 2,
        "best_hand": {"points": 72, "kind": "counter", "hand": ["5H", "7H"], "card": "QS"},
    }
    assert [records["ben"]["dobon"][name] for name in ("calls", "counters", "times_called")] == [
        2,
        0,
        0,
    ]
    assert (records["aki"]["den"]["win_rate"], records["aki"]["den"]["best_hand"]) == (None, None)

    seen = stranger.every("/players/aki/games?limit=1")
    assert [(g["game"], g["place"], g["points"]) for g in seen] == [
        (None, 1, 72),
        (called.id, 2, -36),
    ]
    assert aki.every("/players/aki/games")[0]["game"] == countered.id
    assert aki.every("/players/aki/games?ruleset=den") == []
