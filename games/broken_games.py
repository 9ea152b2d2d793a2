"""Skipping a game that raises or is locked, so that it cannot stall others or fail a whole list."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import InterfaceError, OperationalError
from psycopg.errors import LockNotAvailable

from .models import Game

logger = logging.getLogger(__name__)


@contextmanager
def skip_broken_game(game_id: UUID) -> Iterator[None]:
    """Log and suppress an exception from work on one game. A database failure propagates."""
    try:
        yield
    except (InterfaceError, OperationalError) as error:
        if not isinstance(error.__cause__, LockNotAvailable):
            raise  # the database has failed, not this game
        logger.warning("Game %s is locked by another process", game_id, extra={"game_id": game_id})
    except Exception:
        logger.exception("Game %s is broken; try dobon verify", game_id, extra={"game_id": game_id})


def without_broken(games: Iterable[Game]) -> list[Game]:
    """The games whose state can be loaded. Each of the others is logged and left out."""
    readable = []
    for game in games:
        with skip_broken_game(game.id):
            if game.match:  # decoding the snapshot raises if the game is broken
                readable.append(game)
    return readable
