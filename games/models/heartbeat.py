from django.db import models


class Heartbeat(models.Model):
    """One row: when the sweep for deadlines last ran."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"swept at {self.at}"
