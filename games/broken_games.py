"""One broken game must not stall the others, or hide them from a list."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import InterfaceError, OperationalError

from .models import Game

logger = logging.getLogger(__name__)


@contextmanager
def skip_broken_game(game_id: UUID) -> Iterator[None]:
    try:
        yield
    except (InterfaceError, OperationalError):
        raise  # no fault of this game's
    except Exception:
        logger.exception("Game %s is broken; try dobon verify", game_id, extra={"game_id": game_id})


def without_broken(games: Iterable[Game]) -> list[Game]:
    readable = []
    for game in games:
        with skip_broken_game(game.id):
            if game.match:
                readable.append(game)
    return readable
