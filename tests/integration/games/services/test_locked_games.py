"""What goes on while another process has locked a game's row."""

from contextlib import contextmanager

import psycopg
import pytest
from django.db import connection

from dobon_project.core.db.connections import connection_string
from games.services.timers.vacations import apply_pending_vacations
from tests.support.games import IDLE, stage

pytestmark = pytest.mark.django_db(transaction=True)


@contextmanager
def locked(game):
    with psycopg.connect(connection_string()) as stuck, connection.cursor() as cursor:
        stuck.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [game.id])
        cursor.execute("SET lock_timeout = 20")
        try:
            yield
        finally:
            cursor.execute("RESET lock_timeout")


@pytest.fixture
def games(aki, ben):
    return [stage(aki, ben, **IDLE, pace="correspondence") for _ in range(3)]


def first_seats(games):
    return [game.view(1)["seats"][0]["status"] for game in games]


def test_a_vacation_reaches_a_locked_game_afterwards(aki, games):
    with locked(games[1]):
        assert aki.post("/me/vacation").status < 300
    assert first_seats(games) == ["vacation", "active", "vacation"]
    apply_pending_vacations()
    assert first_seats(games) == ["vacation"] * 3


def test_an_overdue_game_can_be_read_while_it_is_locked(games, clock):
    clock.advance(days=2)
    with locked(games[0]):
        assert games[0].prompt == ("turn", 0)
        refused = games[0].attempt(0, "draw")
    assert refused.problem == (503, "unavailable")
    assert refused["detail"].startswith("Another process")


def test_a_deleted_account_leaves_its_other_games(aki, games):
    with locked(games[1]):
        aki.delete("/me").ok()
    assert first_seats(games) == ["resigned", "active", "resigned"]
