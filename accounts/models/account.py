from typing import Any
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models
from django.db.models.functions import Upper
from django.utils import timezone

from accounts import usernames


class Account(AbstractBaseUser):
    """A deleted account keeps its row, without its name, so that others' games stay whole."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    username = models.CharField(max_length=usernames.MAX_LENGTH, unique=True)
    folded_username = models.TextField(unique=True, editable=False)
    email = models.EmailField(blank=True)
    guest = models.BooleanField(default=False)
    bot = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)
    notified = models.PositiveBigIntegerField(default=0)  # its latest notification's number

    USERNAME_FIELD = "username"

    class Meta:
        indexes = [models.Index(Upper("email"), name="accounts_by_email")]

    def save(self, **kwargs: Any) -> None:
        self.folded_username = usernames.folded(self.username)
        super().save(**kwargs)
