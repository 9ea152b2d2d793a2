"""Vacations from correspondence games."""

from django.db import models

from accounts.models import Account
from dobon_project.core import timestamps


class VacationQuerySet(models.QuerySet["Vacation"]):
    def current(self) -> "Vacation | None":
        """The vacation that is running now. An account has at most one."""
        return self.filter(ends_at__gt=timestamps.now()).first()


class Vacation(models.Model):
    """A period in which an account's clocks are stopped in its correspondence games."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="vacations")
    started_at = models.DateTimeField()
    ends_at = models.DateTimeField()  # brought forward if the player returns early
    # True until the vacation's start, or early end, has been applied to all the account's games.
    # Each game takes its own transaction, so a periodic job finishes any that a request did not.
    untold = models.BooleanField(default=True)

    objects = VacationQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=models.Q(untold=True), name="untold_vacations")
        ]

    def __str__(self) -> str:
        return f"{self.account_id} until {self.ends_at}"
