"""Reading long stretches of a game's log."""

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


def log_entries(game: Game, first: int, last: int) -> list[Entry]:
    """The entries whose numbers are `first` to `last`, in order. The log is numbered from 1."""
    text = game.moves.filter(number__range=(first, last)).aggregate(text=_AS_JSON)["text"]
    return _ENTRIES.decode(text or "[]")
