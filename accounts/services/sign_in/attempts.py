"""One attempt to sign in: a secret that the client keeps, and the values that follow from it.

An ID token shows its nonce to whoever has it. Only the client that started the attempt has the
secret, so a stolen token or code is useless.
"""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Final

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import SignInAttempt
from accounts.problems import SIGN_IN_FAILED
from accounts.services.auth.tokens import token_digest
from dobon_project.core.api.problems import Problem
from dobon_project.core.oidc_provider import Provider

_LIFETIME: Final = timedelta(minutes=30)  # a player may have to log in at the provider first


@dataclass(frozen=True)
class Attempt:
    provider: Provider
    secret: str

    @classmethod
    def new(cls, provider: Provider) -> "Attempt":
        return cls(provider, secrets.token_urlsafe(32))

    @property
    def nonce(self) -> str:
        return self._derived("nonce")

    @property
    def state(self) -> str:
        return self._derived("state")

    @property
    def code_verifier(self) -> str:
        return self._derived("verifier")

    def store(self) -> datetime:
        """Store the attempt, and return when it expires."""
        expires_at = timezone.now() + _LIFETIME
        SignInAttempt(token_digest(self.secret), self.provider.issuer, expires_at).save()
        return expires_at

    def check(self) -> None:
        if not self._stored().exists():
            raise _unknown_attempt()

    def use_up(self) -> None:
        if not self._stored().delete()[0]:
            raise _unknown_attempt()

    def _stored(self) -> QuerySet[SignInAttempt]:
        return SignInAttempt.objects.filter(
            digest=token_digest(self.secret),
            issuer=self.provider.issuer,
            expires_at__gt=timezone.now(),
        )

    def _derived(self, purpose: str) -> str:
        return sha256(f"{purpose} {self.secret}".encode()).hexdigest()


def _unknown_attempt() -> Problem:
    return Problem(SIGN_IN_FAILED, _("The attempt is unknown, used or expired. Start again."))
