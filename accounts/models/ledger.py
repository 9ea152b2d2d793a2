"""What each account has scored. The rows are the record; a Total is their running sum."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from accounts.ratings import Skill

from .account import Account


class _Score(models.Model):
    account = models.ForeignKey(Account, models.PROTECT, db_index=False)
    game = models.UUIDField()  # not a foreign key: accounts know nothing of games
    ruleset = models.CharField(max_length=16)
    ranked = models.BooleanField()
    won = models.BooleanField()
    points = models.IntegerField()
    at = models.DateTimeField()

    class Meta:
        abstract = True


class RoundScore(_Score):
    round = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=16)
    hand = ArrayField(models.CharField(max_length=3))
    card = models.CharField(max_length=3)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "round", "account"], name="round_scored_once")
        ]
        indexes = [models.Index(fields=["account", "id"], name="round_scores_of_account")]

    def __str__(self) -> str:
        return f"{self.points:+} in round {self.round} of {self.game}"


class GameScore(_Score):
    public = models.BooleanField()
    players = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField()
    rated_place = models.PositiveSmallIntegerField()
    forfeited = models.BooleanField()
    # The player's skill after a ranked game.
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "account"], name="game_scored_once")]
        indexes = [models.Index(fields=["account", "id"], name="game_scores_of_account")]

    def __str__(self) -> str:
        return f"{'won' if self.won else 'played'} {self.game}"

    @property
    def skill(self) -> Skill | None:
        return None if self.mu is None or self.sigma is None else Skill(self.mu, self.sigma)


class Total(models.Model):
    account = models.ForeignKey(Account, models.PROTECT, related_name="totals", db_index=False)
    ruleset = models.CharField(max_length=16)
    points = models.BigIntegerField(default=0)
    rounds = models.PositiveIntegerField(default=0)
    rounds_won = models.PositiveIntegerField(default=0)
    games = models.PositiveIntegerField(default=0)
    games_won = models.PositiveIntegerField(default=0)

    FIGURES = ("points", "rounds", "rounds_won", "games", "games_won")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account", "ruleset"], name="one_total_per_ruleset")
        ]

    def __str__(self) -> str:
        return f"{self.points} in {self.ruleset}"
