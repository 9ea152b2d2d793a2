"""A game's append-only log."""

from typing import Any

import msgspec
from django.db import models

from games.rules.match.actions import Entry

from .game import Game


class Move(models.Model):
    """One entry of a game's log: an accepted action and the events that it caused.

    Despite the name, the action need not be a player's move: joins, deals, changes of orders and
    time-outs are entries too. A database trigger refuses to update or delete a row.
    """

    game = models.ForeignKey(Game, models.PROTECT, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()  # the position in the log, from 1
    at = models.DateTimeField()
    by = models.CharField(max_length=8)  # who acted: player, order, bot, clock or operator
    action = models.JSONField()
    events = models.JSONField()
    last_seq = models.PositiveIntegerField(null=True)  # the last event's `seq`; null if no events

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="move_numbered_once"),
            models.UniqueConstraint(fields=["game", "last_seq"], name="event_numbered_once"),
        ]

    def __str__(self) -> str:
        return f"move {self.number} of {self.game_id}"

    @staticmethod
    def columns_of(number: int, entry: Entry) -> dict[str, Any]:
        """The column values, apart from the game, that store `entry` at position `number`."""
        last_seq = entry.events[-1].seq if entry.events else None
        return {"number": number, "last_seq": last_seq, **msgspec.structs.asdict(entry)}

    @property
    def entry(self) -> Entry:
        fields = {"at": self.at, "by": self.by, "action": self.action, "events": self.events}
        return msgspec.convert(fields, Entry)
