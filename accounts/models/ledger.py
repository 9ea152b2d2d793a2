"""The score ledger: a row for each account in each round and game, and their running totals."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from accounts.ratings import Skill

from .account import Account


class _Score(models.Model):
    account = models.ForeignKey(Account, models.PROTECT, db_index=False)
    game = models.UUIDField()  # not a foreign key, as this app does not depend on `games`
    ruleset = models.CharField(max_length=16)
    ranked = models.BooleanField()
    won = models.BooleanField()
    points = models.IntegerField()
    at = models.DateTimeField()

    class Meta:
        abstract = True


class RoundScore(_Score):
    """One account's result in one round.

    `kind` is how the round ended, `hand` the account's cards then, and `card` the table card.
    """

    round = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=16)
    hand = ArrayField(models.CharField(max_length=3))
    card = models.CharField(max_length=3)
    # The part of `points` that counts in the standings. It is null in an unranked game, and in the
    # rows of releases before 0.7, where all of a ranked round's points count.
    ranked_points = models.IntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "round", "account"], name="round_scored_once")
        ]
        indexes = [models.Index(fields=["account", "id"], name="round_scores_of_account")]

    def __str__(self) -> str:
        return f"{self.points:+} in round {self.round} of {self.game}"

    @property
    def points_in_standings(self) -> int:
        return self.points if self.ranked_points is None else self.ranked_points


class GameScore(_Score):
    """One account's result in a whole game.

    `place` is the place that is shown. A ranked game's ratings use `rated_place`, which goes by
    ranked points. In it, the players who `forfeited` (resigned, or left too many turns to the clock
    or a bot) come last.
    """

    public = models.BooleanField()
    players = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField()
    rated_place = models.PositiveSmallIntegerField()
    forfeited = models.BooleanField()
    # The game's club, and the number of the club's season in which the game started.
    club = models.UUIDField(null=True)
    season = models.PositiveIntegerField(null=True)
    # The player's skill after a ranked game. It is null if all their opponents forfeited.
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "account"], name="game_scored_once")]
        indexes = [
            models.Index(fields=["account", "id"], name="game_scores_of_account"),
            models.Index(
                fields=["club", "ruleset", "-at", "-game"],
                condition=models.Q(club__isnull=False),
                name="game_scores_of_club",
            ),
        ]

    def __str__(self) -> str:
        return f"{'won' if self.won else 'played'} {self.game}"

    @property
    def skill(self) -> Skill | None:
        """The player's skill after this game, or None if the game did not rate them."""
        return None if self.mu is None or self.sigma is None else Skill(self.mu, self.sigma)


class Total(models.Model):
    """The running sum of an account's RoundScore and GameScore rows in one ruleset.

    It counts ranked and unranked games alike. `Standing` counts only the ranked ones.
    """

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
