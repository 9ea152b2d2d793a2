"""Clubs, their members and their seasons. The accounts app keeps their standings."""

from typing import Literal, TypeAlias
from uuid import uuid4

import msgspec
from django.contrib.postgres.fields import ArrayField
from django.db import models

from accounts.models import Account
from dobon_project.core.api.limits import MAX_NAME_LENGTH
from games.rules.match.setup import Setup

Role: TypeAlias = Literal["organiser", "member"]


class Club(models.Model):
    """A circle of players. It is never deleted, so that its history stays whole.

    A change to its members, code or seasons holds the lock on this row.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    invite_code = models.CharField(max_length=16)  # not hashed: organisers see it again
    # The accounts that have been removed since the code was last replaced. They may know it.
    removed = ArrayField(models.UUIDField(), default=list)
    settings = models.JSONField()  # a `Setup`, which gives the club's games their defaults
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.id)

    def read_settings(self) -> Setup:
        return msgspec.convert(self.settings, Setup)


class Membership(models.Model):
    club = models.ForeignKey(Club, models.PROTECT, related_name="memberships", db_index=False)
    account = models.ForeignKey(Account, models.PROTECT, related_name="memberships")
    role = models.CharField(max_length=16)
    joined_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "account"], name="member_once")]

    def __str__(self) -> str:
        return f"{self.account_id} in {self.club_id}"

    @property
    def is_organiser(self) -> bool:
        return self.role == "organiser"


class Season(models.Model):
    club = models.ForeignKey(Club, models.PROTECT, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField()  # from 1, within the club
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "number"], name="season_numbered_once"),
            models.UniqueConstraint(
                fields=["club"], condition=models.Q(ended_at=None), name="one_current_season"
            ),
        ]

    def __str__(self) -> str:
        return f"season {self.number} of {self.club_id}"
