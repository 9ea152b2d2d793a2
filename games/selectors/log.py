"""Reading long stretches of a game's log."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

import msgspec
from django.contrib.postgres.aggregates import JSONBAgg
from django.db.models import TextField
from django.db.models.functions import Cast, JSONObject

from games.models import Game
from games.rules.match.actions import Entry

# PostgreSQL returns the entries as one JSON text. `Move` rows take several times the CPU.
_AS_JSON: Final = Cast(
    JSONBAgg(JSONObject(at="at", by="by", action="action", events="events"), order_by="number"),
    TextField(),
)
_ENTRIES: Final = msgspec.json.Decoder(list[Entry])
PAGE_SIZE: Final = 128  # log entries per query; most rounds fit in one page


def log_entries(game: Game, first: int, last: int) -> list[Entry]:
    """The entries whose numbers are `first` to `last`, in order. The log is numbered from 1."""
    text = game.moves.filter(number__range=(first, last)).aggregate(text=_AS_JSON)["text"]
    return _ENTRIES.decode(text or "[]")


def log_pages(game: Game, *, start: int = 1, size: int = PAGE_SIZE) -> Iterator[list[Entry]]:
    """The log from entry number `start`, in pages that are each read when they are asked for."""
    for first in range(start, game.log_length + 1, size):
        yield log_entries(game, first, first + size - 1)


def entries_from_event(game: Game, seq: int) -> Iterator[Entry]:
    """The log from the entry whose last event is `seq`, or all of it for 0. It is read lazily."""
    start = game.moves.values_list("number", flat=True).get(last_seq=seq) if seq else 1
    return chain.from_iterable(log_pages(game, start=start))
