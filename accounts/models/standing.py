"""The rows of the leaderboards, and of the clubs' standings."""

from typing import Final

from django.db import models

from .account import Account

ALL_TIME: Final = "all"
ALL_SEASONS: Final = 0


class Standing(models.Model):
    """A leaderboard row: an account's ranked points and rating in one ruleset and period.

    It is derived from the account's ranked RoundScore and GameScore rows.
    """

    account = models.ForeignKey(Account, models.PROTECT, related_name="standings", db_index=False)
    ruleset = models.CharField(max_length=16)
    period = models.CharField(max_length=7)  # "all", or a UTC month such as "2027-01"
    points = models.BigIntegerField(default=0)
    games = models.PositiveIntegerField(default=0)
    # The skill and rating after the period's latest game. They are null until a game has ended.
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)
    rating = models.FloatField(null=True)
    provisional = models.BooleanField(default=True, db_default=True)
    # A copy of `Account.is_active`, so that a leaderboard is read from one index with no join.
    listed = models.BooleanField(default=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account", "ruleset", "period"], name="one_standing")
        ]
        indexes = [
            models.Index(
                fields=["ruleset", "period", f"-{figure}", "account"],
                condition=models.Q(listed=True),
                name=f"board_by_{figure}",
            )
            for figure in ("points", "rating")
        ]

    def __str__(self) -> str:
        return f"{self.points} in {self.ruleset}, {self.period}"


class ClubStanding(models.Model):
    """The sum of an account's GameScore rows in one club, ruleset and season."""

    club = models.UUIDField()  # not a foreign key, as this app does not depend on `games`
    ruleset = models.CharField(max_length=16)
    season = models.PositiveIntegerField()  # a season's number, or ALL_SEASONS
    account = models.ForeignKey(Account, models.PROTECT, related_name="+", db_index=False)
    points = models.BigIntegerField()
    games = models.PositiveIntegerField()
    games_won = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club", "ruleset", "season", "account"], name="one_club_standing"
            )
        ]

    def __str__(self) -> str:
        return f"{self.points} in {self.club}"
