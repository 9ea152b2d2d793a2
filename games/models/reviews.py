"""Reviews of finished games, and their progress while a worker makes them."""

import msgspec
from django.contrib.postgres.fields import ArrayField
from django.db import models

from accounts.models import Account
from games.review.types import Decision, ReviewSummary

from .game import Game


class Review(models.Model):
    """One player's review of one game. It is complete once it has a `summary`."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="reviews", db_index=False)
    account = models.ForeignKey(Account, models.PROTECT, related_name="reviews", db_index=False)
    seat = models.PositiveSmallIntegerField()
    ended_at = models.DateTimeField()  # when the game did
    practice = models.BooleanField()  # whether the game was a practice game
    summary = models.JSONField(null=True)
    key_decisions = ArrayField(models.PositiveIntegerField(), default=list)

    # This group is the working state of `games.services.reviews`.
    rounds_done = models.PositiveSmallIntegerField(default=0)
    round_end_seq = models.PositiveIntegerField(default=0)  # the last event of those rounds
    judged_seq = models.PositiveIntegerField(default=0)  # the latest decision that was judged
    # When a worker may next take it. Null once it is complete, or has failed too often.
    due_at = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)  # since the last one that succeeded

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "game"], name="reviewed_once")]
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="reviews_to_make"
            )
        ]

    def __str__(self) -> str:
        return f"seat {self.seat}'s review of {self.game_id}"

    def read_summary(self) -> ReviewSummary:
        return msgspec.convert(self.summary, ReviewSummary)


class ReviewedDecision(models.Model):
    review = models.ForeignKey(Review, models.CASCADE, related_name="decisions", db_index=False)
    seq = models.PositiveIntegerField()
    decision = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "seq"], name="judged_once")]

    def __str__(self) -> str:
        return f"decision {self.seq}"

    def read(self) -> Decision:
        return msgspec.convert(self.decision, Decision)
