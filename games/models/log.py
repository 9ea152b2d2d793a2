from typing import Any

import msgspec
from django.db import models

from games.rules.match.actions import Entry

from .game import Game


class Move(models.Model):
    """An accepted action and the events it caused. A trigger refuses to change or delete one."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    at = models.DateTimeField()
    by = models.CharField(max_length=8)
    action = models.JSONField()
    events = models.JSONField()
    last_seq = models.PositiveIntegerField(null=True)  # null if it caused no event

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="move_numbered_once"),
            models.UniqueConstraint(fields=["game", "last_seq"], name="event_numbered_once"),
        ]

    def __str__(self) -> str:
        return f"move {self.number} of {self.game_id}"

    @staticmethod
    def columns_of(number: int, entry: Entry) -> dict[str, Any]:
        last_seq = entry.events[-1].seq if entry.events else None
        return {"number": number, "last_seq": last_seq, **msgspec.structs.asdict(entry)}

    @property
    def entry(self) -> Entry:
        fields = {"at": self.at, "by": self.by, "action": self.action, "events": self.events}
        return msgspec.convert(fields, Entry)
