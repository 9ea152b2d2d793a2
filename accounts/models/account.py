from typing import Any
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models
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

    USERNAME_FIELD = "username"

    def save(self, **kwargs: Any) -> None:
        self.folded_username = usernames.folded(self.username)
        super().save(**kwargs)
