"""Building a game's export from its log."""

from collections.abc import Iterator
from typing import Final
from uuid import UUID

from games.export.format import Export, LogEntry
from games.models import Game

from .games import players_by_id
from .log import log_pages

_BATCH_ENTRIES: Final = 500


def export_without_log(game: Game) -> Export:
    """A finished game's export, with an empty `log`. `exported_log` gives the entries."""
    sittings = game.moves.filter(action__type="sit")
    ever_seated = sittings.values_list("action__account", flat=True).distinct()
    return Export(
        id=game.id,
        name=game.name or None,
        ranked=game.ranked,
        setup=game.match.setup,
        players=tuple(players_by_id(map(UUID, ever_seated)).values()),
        log=(),
    )


def exported_log(game: Game) -> Iterator[list[LogEntry]]:
    """The whole log with nothing hidden, in batches that are each read when they are asked for."""
    for page in log_pages(game, size=_BATCH_ENTRIES):
        yield [LogEntry.of(entry) for entry in page]
