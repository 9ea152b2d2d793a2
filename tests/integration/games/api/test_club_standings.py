import csv

import pytest
from django.core.management import CommandError, call_command

from accounts.models import ClubStanding, GameScore
from tests.support.client import Client
from tests.support.clubs import DECK, Club, finish
from tests.support.games import CALLABLE, rigged_shuffle, stage


def test_the_standings_count_the_clubs_games_alone(aki, ben, chie):
    club = Club(aki, ben, chie)
    club.play(aki, ben)
    club.play(aki, chie)
    club.table(ben, chie)  # still in play
    finish(club.table(ben, aki, decks=[DECK]))
    Club(aki, ben).play(ben, aki)
    finish(stage(ben, aki, **CALLABLE, scored=True))

    *tied, last = chie.every(f"{club.path}/standings?limit=1")
    assert [(row["rank"], row["points"], row["games_won"]) for row in tied] == [(1, 36, 1)] * 2
    assert last == {
        "rank": 3,
        "player": {"id": aki.id, "username": "aki"},
        "points": -72,
        "rating": None,
        "provisional": True,
        "games": 2,
        "games_won": 0,
        "member": True,
    }
    assert club.points("ruleset=DEN") == {}


def test_a_new_season_starts_at_zero_and_the_old_one_is_kept(aki, ben):
    club = Club(aki, ben)
    club.play(aki, ben)
    opened_earlier = club.table(ben)
    aki.post(f"{club.path}/seasons", name="Spring").ok(201)
    with rigged_shuffle(DECK):
        aki.post(f"{opened_earlier.path}/join").ok()
    assert (
        aki.post(f"{club.path}/seasons").ok(201)["number"]
        == aki.get(club.path)["season"]["number"]
        == 2
    )
    assert club.points("season=2") == {}

    opened_earlier.players = ben, aki
    finish(opened_earlier)
    club.play(aki, ben)
    for _ in range(2):
        assert aki.post(f"{club.path}/seasons/2/end").ok()["ended_at"]
    club.play(aki, ben)
    assert [club.points(q)["ben"] for q in ("season=1", "season=2", "")] == [-36, 36, 72]
    assert [season["name"] for season in ben.every(f"{club.path}/seasons")] == [None, "Spring"]
    assert aki.get(club.path)["season"] is None
    assert aki.get(f"{club.path}/standings?season=3").problem == (404, "not_found")
    assert aki.post(f"{club.path}/seasons/{10**30}/end").problem == (404, "not_found")


def test_every_page_of_results_has_the_running_totals(aki, ben, chie, clock):
    club = Club(aki, ben, chie)
    club.play(aki, ben, name="First")
    aki.post(f"{club.path}/seasons").ok(201)
    for loser, winner in ((ben, chie), (aki, chie), (chie, ben)):
        clock.advance(1)
        club.play(loser, winner)

    def totals(query):
        results = aki.every(f"{club.path}/results?{query}")
        return [{s["player"]["username"]: s["total"] for s in each["scores"]} for each in results]

    assert totals("") == totals("limit=1") == totals("limit=3")
    assert totals("")[::-1] == [
        {"ben": 36, "aki": -36},
        {"chie": 36, "ben": 0},
        {"chie": 72, "aki": -72},
        {"ben": 36, "chie": 36},
    ]
    assert totals("season=1&limit=2")[::2] == [{"ben": 0, "chie": 36}, {"chie": 36, "ben": -36}]
    assert aki.every(f"{club.path}/results")[-1]["name"] == "First"


def test_names_stay_text_in_the_csv(aki):
    cells = {"-2-3": "'-2-3", "007": "'007", "1e5": "'1e5", "TRUE": "'TRUE", "may-5": "'may-5"}
    cells |= {name: name for name in ("さくら", "O'Brien", "mayu5")}
    players = [Client.signed_up(name) for name in cells]
    club = Club(aki, *players)
    for player in players:
        club.play(aki, player)

    reply = aki.get(f"{club.path}/standings.csv").ok()
    assert reply.headers["Content-Disposition"] == 'attachment; filename="dobon-standings.csv"'
    header, *winners, loser = csv.reader(reply.content.decode().splitlines())
    assert header == ["\ufeffrank", "player", "points", "games", "games_won"]
    assert ({row[1] for row in winners}, loser) == (
        set(cells.values()),
        ["9", "aki", "-288", "8", "0"],
    )


@pytest.mark.parametrize(
    "damage",
    [
        lambda: ClubStanding.objects.filter(season=1).update(points=1),
        lambda: ClubStanding.objects.all().delete(),
        lambda: (
            GameScore.objects.update(season=None),
            ClubStanding.objects.filter(season=1).delete(),
        ),
    ],
    ids=["wrong", "missing", "moved out of its season"],
)
def test_verify_checks_the_standings_against_the_ledger_and_the_game(aki, ben, damage):
    club = Club(aki, ben)
    aki.post(f"{club.path}/seasons").ok(201)
    club.play(aki, ben)
    with rigged_shuffle(DECK):
        call_command("verify")
        damage()
        with pytest.raises(CommandError):
            call_command("verify")
