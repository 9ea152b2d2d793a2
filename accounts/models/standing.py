from typing import Final

from django.db import models

from .account import Account

ALL_TIME: Final = "all"


class Standing(models.Model):
    """An account's ranked play in one ruleset, over all time or in one month."""

    account = models.ForeignKey(Account, models.PROTECT, related_name="standings", db_index=False)
    ruleset = models.CharField(max_length=16)
    period = models.CharField(max_length=7)  # "all", or a UTC month such as "2027-01"
    points = models.BigIntegerField(default=0)
    games = models.PositiveIntegerField(default=0)
    # As of the period's latest game, and null until there is one.
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)
    rating = models.FloatField(null=True)
    listed = models.BooleanField(default=True)  # a copy of is_active, to keep boards to one index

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
