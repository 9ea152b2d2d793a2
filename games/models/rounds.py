"""Each round's seed, result and hands, derived from the log."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from .game import Game


class Round(models.Model):
    """One deal of a game. Its `seed` must stay secret until the round ends and `result` is set."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=64)
    result = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="round_dealt_once")]

    def __str__(self) -> str:
        return f"round {self.number} of {self.game_id}"


class Hand(models.Model):
    """One seat's cards as dealt and, once the round is over, its final cards and points."""

    round = models.ForeignKey(Round, models.PROTECT, related_name="hands", db_index=False)
    seat = models.PositiveSmallIntegerField()
    dealt = ArrayField(models.CharField(max_length=3))
    final = ArrayField(models.CharField(max_length=3), null=True)
    points = models.IntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "seat"], name="one_hand_per_seat")]

    def __str__(self) -> str:
        return f"seat {self.seat}'s hand"
