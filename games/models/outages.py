"""The heartbeats of the web processes and of the sweep, and the record of our failures."""

from django.db import models


class Presence(models.Model):
    """The web heartbeat: when any web process last reached the database. There is one row.

    `at` is by the database's clock. `games.services.timers.web_heartbeat` writes it.
    """

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"serving at {self.at}"


class Outage(models.Model):
    """A period in which no web process could serve a player. It is stored when it ends."""

    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"down from {self.started_at} to {self.ended_at}"


class UnservedMove(models.Model):
    """A player's move that reached a web process, and that `failed` with a 5xx or is still waiting.

    A row for a waiting move is deleted once the move is served. The ids are not foreign keys, as
    checking one would wait for a lock on the game's row.
    """

    game = models.UUIDField()
    account = models.UUIDField()
    failed = models.BooleanField()
    received_at = models.DateTimeField()  # for a move that failed, the time when it did

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "account", "failed"], name="one_unserved_move")
        ]

    def __str__(self) -> str:
        return f"{self.account} in {self.game}"


class Heartbeat(models.Model):
    """The sweep's heartbeat: when the sweep for deadlines last ran. There is one row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"swept at {self.at}"
