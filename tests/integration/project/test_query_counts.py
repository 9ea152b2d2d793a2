"""How many SQL statements a request makes, prepared ones included."""

import pytest

from accounts.models import Standing
from dobon_project.core.db import prepared
from tests.support.client import Client
from tests.support.games import IDLE, stage, start
from tests.support.statements import recorded_statements

LISTS = """
    /games /me/games /me/invitations /me/notifications /me/scores /me/tokens /me/webhooks
    /me/export /players/aki/games /players/aki/stats /leaderboards/dobon
    /leaderboards/dobon?around=aki&limit=4
"""


def test_the_recorder_sees_each_run_of_a_prepared_statement_and_of_the_orm(db):
    with recorded_statements() as statements:
        for number in range(2):  # the second run sends only the statement's name
            prepared.run("SELECT $1::integer", number)
        Standing.objects.count()
    first, second, by_the_orm = statements
    assert first == second == "SELECT $1::integer"
    assert "accounts_standing" in by_the_orm


@pytest.mark.django_db(transaction=True)  # so that the request begins and commits as it does live
@pytest.mark.parametrize(
    ("throttle", "key", "expected"),
    [
        # The token is found, the game is locked, and one statement saves the move.
        (False, None, "SELECT BEGIN SELECT WITH COMMIT"),
        # The rate limit adds an upsert, and the key a look-up and an insert.
        (True, "k", "SELECT INSERT BEGIN SELECT SELECT INSERT WITH COMMIT"),
    ],
    ids=["plain", "with a rate limit and a key"],
)
def test_the_statements_of_an_ordinary_move(aki, ben, settings, throttle, key, expected):
    game = stage(aki, ben, **IDLE)
    settings.THROTTLE = throttle
    with recorded_statements() as statements:
        game.move(0, "play", "KS", key=key)
    assert [statement.split()[0] for statement in statements] == expected.split(), statements


@pytest.mark.parametrize("path", LISTS.split())
def test_a_longer_list_takes_no_more_queries(aki, path):
    Standing.objects.create(account_id=aki.id, ruleset="dobon", period="all")

    def queries_after_adding(numbers):
        for number in numbers:
            other = Client.signed_up(f"other{number}")
            waiting = start(other, players=2, visibility="public")
            waiting.post(0, "invitations", username="aki").ok(201)
            start(aki, bots=["easy"]).post(0, "leave").ok()
            aki.with_scopes("read")
            aki.post("/me/webhooks", url="https://hooks.invalid/", types=["invited"]).ok(201)
            Standing.objects.create(
                account_id=other.id, ruleset="dobon", period="all", points=number
            )
        with recorded_statements() as statements:
            aki.get(path).ok()
        return len(statements)

    assert queries_after_adding([1]) == queries_after_adding([2, 3, 4])
