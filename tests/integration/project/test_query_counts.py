"""A list costs the same number of queries however long it is."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Standing
from tests.support.client import Client
from tests.support.games import start

LISTS = """
    /games /me/games /me/invitations /me/notifications /me/scores /me/tokens /me/webhooks
    /me/export /players/aki/games /players/aki/stats /leaderboards/dobon
    /leaderboards/dobon?around=aki&limit=4
"""


@pytest.mark.parametrize("path", LISTS.split())
def test_a_longer_list_takes_no_more_queries(aki, path):
    Standing.objects.create(account_id=aki.id, ruleset="dobon", period="all")

    def queries_after_adding(numbers):
        for number in numbers:
            other = Client.signed_up(f"other{number}")
            start(other, players=2, visibility="public").post(0, "invitations", username="aki").ok(
                201
            )
            start(aki, bots=["easy"]).post(0, "leave").ok()
            aki.with_scopes("read")
            aki.post("/me/webhooks", url="https://hooks.invalid/", types=["invited"]).ok(201)
            Standing.objects.create(
                account_id=other.id, ruleset="dobon", period="all", points=number
            )
        with CaptureQueriesContext(connection) as queries:
            aki.get(path).ok()
        return len(queries)

    assert queries_after_adding([1]) == queries_after_adding([2, 3, 4])
