"""How many SQL statements a request makes, prepared ones included."""

import pytest

from accounts.models import Standing
from dobon_project.core.db import prepared
from games.services.timers.deadlines import fire_deadline
from tests.support.client import Client
from tests.support.clubs import Club
from tests.support.games import CALLABLE, IDLE, rigged_shuffle, stage, start
from tests.support.statements import recorded_statements

LISTS = """
    /games /me/games /me/invitations /me/notifications /me/scores /me/tokens /me/webhooks
    /me/export /players/aki/games /players/aki/stats /leaderboards/dobon
    /leaderboards/dobon?around=aki&limit=4 /players/aki/scores /me/blocks /clubs {club}/members
    {club}/games {club}/seasons {club}/standings {club}/standings.csv {club}/results {table}/room
    /games?joinable=true&one_per_host=true
"""


def test_the_recorder_sees_each_run_of_a_prepared_statement_and_of_the_orm(db):
    with recorded_statements() as statements:
        for number in range(2):  # the second run sends only the statement's name
            prepared.run("SELECT $1::integer", number)
        Standing.objects.count()
    first, second, by_the_orm = statements
    assert first == second == "SELECT $1::integer"
    assert "accounts_standing" in by_the_orm


def first_words(statements):
    return " ".join(statement.split()[0] for statement in statements)


@pytest.mark.django_db(transaction=True)  # so that a transaction's BEGIN and COMMIT would show
@pytest.mark.parametrize("visibility", ["public", "private"])
@pytest.mark.parametrize("pace", ["live", "correspondence"])
def test_a_move_is_one_statement_even_if_it_ends_the_game(aki, ben, settings, pace, visibility):
    game = stage(aki, **CALLABLE, scored=True, players=2, pace=pace, visibility=visibility)
    game.post(0, "invitations", username="ben").ok(201)
    game.players = aki, ben
    with rigged_shuffle(" ".join([*CALLABLE["hands"], "7S"]).split()):
        game.post(1, "join", orders={"claims": "ask"}).ok()
    game.order(0, claims="ask").ok()
    settings.THROTTLE = True
    with recorded_statements() as first_moves:
        game.move(0, "play", "QS", key="1").move(1, "claim", key="2")
    with recorded_statements() as last_move:
        game.move(0, "decline", key="3")
    assert first_words(first_moves) == "SELECT WITH SELECT WITH", "each token is read once"
    assert first_words(last_move) == "WITH"
    assert "notify(" not in "".join(first_moves + last_move)
    assert (game.view()["status"], ben.scores()["points"]) == ("finished", 36)


@pytest.mark.django_db(transaction=True)
def test_a_timer_task_reads_and_writes_with_no_transaction(aki, clock):
    game = stage(aki, bots=["normal"], **IDLE).move(0, "play", "KS")
    clock.advance(1)
    with recorded_statements() as statements:
        fire_deadline(game.id, clock.now)
    assert first_words(statements) == "SELECT WITH"


def test_a_longer_list_takes_no_more_queries(aki):
    Standing.objects.create(account_id=aki.id, ruleset="dobon", period="all")
    club, table = Club(aki), start(aki, players=2)
    paths = LISTS.format(club=club.path, table=table.path).split()

    def queries_after_adding(numbers):
        for number in numbers:
            other = Client.signed_up(f"other{number}")
            waiting = start(other, players=2, visibility="public")
            waiting.post(0, "invitations", username="aki").ok(201)
            start(aki, bots=["easy"]).post(0, "leave").ok()
            club.join(other).ok()
            club.play(aki, other)
            Club(aki)
            aki.post(f"{club.path}/seasons").ok(201)
            table.post(0, "invitations", username=other.id).ok(201)
            aki.put(f"/me/blocks/{Client.guest().id}").ok()
            aki.with_scopes("read")
            aki.post("/me/webhooks", url="https://hooks.invalid/", types=["invited"]).ok(201)
            Standing.objects.create(
                account_id=other.id, ruleset="dobon", period="all", points=number
            )
        return {path: count_queries(path) for path in paths}

    def count_queries(path):
        with recorded_statements() as statements:
            aki.get(path).ok()
        return len(statements)

    assert queries_after_adding([1]) == queries_after_adding([2, 3, 4])
