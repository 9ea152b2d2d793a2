"""Reading long stretches of a game's log."""

from collections.abc import Iterator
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
_PAGE_SIZE: Final = 128  # most rounds fit in one page


def log_entries(game: Game, first: int, last: int) -> list[Entry]:
    """The entries whose numbers are `first` to `last`, in order. The log is numbered from 1."""
    text = game.moves.filter(number__range=(first, last)).aggregate(text=_AS_JSON)["text"]
    return _ENTRIES.decode(text or "[]")


def entries_from_event(game: Game, seq: int) -> Iterator[Entry]:
    """The log from the entry whose last event is `seq`, or all of it for 0. It is read lazily."""
    start = game.moves.values_list("number", flat=True).get(last_seq=seq) if seq else 1
    for first in range(start, game.log_length + 1, _PAGE_SIZE):
        yield from log_entries(game, first, first + _PAGE_SIZE - 1)
