from django.db import models


class Presence(models.Model):
    """One row: when a web process last reached the database, by the database's clock."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"serving at {self.at}"


class Outage(models.Model):
    """A time in which no web process could serve a player."""

    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"down from {self.started_at} to {self.ended_at}"


class Heartbeat(models.Model):
    """One row: when the sweep for deadlines last ran."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"swept at {self.at}"
