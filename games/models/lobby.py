from django.db import models

from accounts.models import Account

from .game import Game


class Invitation(models.Model):
    """It is also the key to a private game, so it stays once it has been accepted."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="invitations", db_index=False)
    account = models.ForeignKey(Account, models.PROTECT, related_name="invitations")
    invited_by = models.ForeignKey(Account, models.PROTECT, related_name="+", db_index=False)
    accepted = models.BooleanField(default=False)
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "account"], name="invited_once")]

    def __str__(self) -> str:
        return f"{self.account_id} to {self.game_id}"


class Ticket(models.Model):
    """A request for a match. A new request is a new row, so a matcher never acts on an old one."""

    account = models.OneToOneField(Account, models.CASCADE)
    ruleset = models.CharField(max_length=16)
    pace = models.CharField(max_length=16)
    players = models.PositiveSmallIntegerField()
    ranked = models.BooleanField()
    pool = models.CharField(max_length=8)  # people, guests or bots
    orders = models.JSONField()
    bots_after_seconds = models.PositiveIntegerField(null=True)
    skill = models.FloatField()
    queued_at = models.DateTimeField()
    expires_at = models.DateTimeField()
    game = models.ForeignKey(Game, models.CASCADE, null=True)

    def __str__(self) -> str:
        return f"{self.account_id} for {self.ruleset}"
