"""Walks through the pages of lists that change meanwhile."""

from random import Random

import pytest
from django.core import signing
from django.test import RequestFactory

from accounts.models import Standing
from dobon_project.core.api.limits import MAX_PAGE_SIZE
from dobon_project.core.api.pagination import Cursors
from games import models
from games.selectors import my_games
from games.selectors.my_games import MAX_LISTED, URGENCY_ORDER, Bookmark
from tests.support.games import IDLE, stage, start


def walk(client, path, between_pages=lambda: None):
    results = []
    while path:
        page = client.get(path).ok()
        results += page["results"]
        assert len(results) < 20, "the walk does not end"
        if path := page["next"]:
            between_pages()
    return results


def ids(views):
    return [view["id"] for view in views]


@pytest.fixture
def four_turns(aki, ben):
    """Four games that wait on aki, most urgent first."""
    return [stage(aki, ben, **IDLE, turn_seconds=seconds) for seconds in (10, 20, 30, 40)]


@pytest.mark.parametrize("query", ["", "&waiting=true"])
def test_a_move_between_pages_repeats_no_game(aki, four_turns, query):
    listed = walk(aki, f"/me/games?limit=2{query}", lambda: four_turns[0].move(0, "play", "KS"))
    assert ids(listed) == [game.id for game in four_turns]


def test_a_game_that_becomes_the_most_urgent_comes_next(aki, ben, four_turns):
    theirs = stage(ben, aki, **IDLE, turn_seconds=5)
    first = aki.get("/me/games?limit=2")
    theirs.move(0, "play", "KS")
    assert ids(aki.every(first["next"])) == [game.id for game in (theirs, *four_turns[2:])]


def test_a_game_that_is_left_and_joined_again_is_not_repeated(aki, ben, clock):
    older = start(aki, players=3)
    clock.advance(1)
    newer = start(ben, players=3)
    aki.post(f"{newer.path}/join").ok()
    first = aki.get("/me/games?limit=1")
    aki.post(f"{newer.path}/leave").ok()
    aki.post(f"{newer.path}/join").ok()
    assert ids(first["results"] + aki.every(first["next"])) == [newer.id, older.id]


@pytest.mark.parametrize(("seed", "limit", "max_listed"), [(1, 1, MAX_LISTED), (3, 1, 2)])
def test_a_walk_gives_each_game_once_whatever_happens(
    aki, ben, clock, monkeypatch, seed, limit, max_listed
):
    monkeypatch.setattr(my_games, "MAX_LISTED", max_listed)
    rng = Random(seed)

    def create():
        clock.advance(rng.randrange(2))  # so that some games tie
        game = stage(aki, **IDLE, players=2, turn_seconds=rng.randrange(20, 60))
        game.players = aki, ben
        return game

    def begin(game):
        game.post(1, "join")

    def move(game):
        seat = rng.randrange(2)
        game.attempt(seat, "draw")
        game.attempt(seat, "pass")

    def end(game):
        begin(game)
        game.post(0, "leave")
        game.post(1, "leave")

    def change():
        for action in rng.choices([begin, move, move, end], k=2):
            action(rng.choice(games))  # one that is refused changes nothing
        rng.choice([create, lambda: clock.advance(25)])()

    games = [create() for _ in range(7)]
    for game, action in zip(rng.sample(games, 5), [begin, begin, begin, end, end], strict=True):
        action(game)
    listed = walk(aki, f"/me/games?limit={limit}", change)
    assert sorted(ids(listed)) == sorted(game.id for game in games)


def test_a_bookmark_stops_growing_and_the_rest_come_newest_first(aki, ben, clock, monkeypatch):
    monkeypatch.setattr(my_games, "MAX_LISTED", 2)
    games = []
    for _ in range(4):
        games.append(stage(aki, ben, **IDLE).id)
        clock.advance(1)
    assert ids(aki.every("/me/games?limit=1")) == [games[0], games[1], games[3], games[2]]


@pytest.mark.parametrize(("games", "length"), [(100, 800), (MAX_LISTED + MAX_PAGE_SIZE, 4000)])
def test_a_next_url_is_short_even_if_a_million_seats_lie_between_an_accounts_own(games, length):
    bookmark = Bookmark(10**12, Random(1).sample(range(2 * 10**6), games), [-(10**12), "f" * 36])
    request = RequestFactory().get("/api/v1/me/games")
    assert len(Cursors(models.Seat, URGENCY_ORDER).url(request, bookmark)) < length


def test_a_next_url_of_an_earlier_release_still_works(aki, four_turns, clock):
    deadline = int(clock.now.timestamp() + 20) * 1000
    signer = signing.Signer(salt="cursor:games.Seat:urgency,moment,game_id")
    cursor = signer.sign_object([0, deadline, four_turns[1].id])
    listed = aki.every(f"/me/games?limit=1&cursor={cursor}")
    assert ids(listed) == [game.id for game in four_turns[2:]]


def test_the_lobby_and_invitations_keep_their_order_while_games_change(aki, ben, chie, clock):
    def host():
        clock.advance(1)
        game = start(aki, players=8, visibility="public")
        game.post(0, "invitations", username="ben").ok(201)
        return game

    def change():
        chie.post(f"{games[-1].path}/join").ok()
        games[-1].post(0, "invitations", username="ben").ok(201)
        games.insert(0, host())

    games = [host(), host()][::-1]
    expected = [game.id for game in games]
    assert ids(walk(ben, "/games?limit=1", change)) == expected
    expected = [game.id for game in games]
    assert ids(each["game"] for each in walk(ben, "/me/invitations?limit=1", change)) == expected


def test_a_score_that_changes_between_pages_disturbs_no_other_player(four):
    for player, points in zip(four, (30, 20, 20, 20), strict=True):
        Standing.objects.create(account_id=player.id, ruleset="dobon", period="all", points=points)
    leader = Standing.objects.filter(account=four[0].id)
    rows = walk(four[0], "/leaderboards/dobon?limit=2", lambda: leader.update(points=0))
    others = [row["player"]["id"] for row in rows if row["points"] == 20]
    assert others == sorted(player.id for player in four[1:])
