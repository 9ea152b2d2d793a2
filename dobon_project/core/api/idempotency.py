"""`Idempotency-Key`: a repeat of an accepted POST gets the first reply, and applies nothing.

A reply may hold a secret, so it is stored encrypted. Its cipher's key is derived from the request's
token and `Idempotency-Key`, neither of which is stored.
"""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus
from typing import Any, Final, Self

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from rest_framework.request import Request

from dobon_project.core.db.locks import advisory_xact_lock
from dobon_project.models import StoredReply

from .json import encoded_response
from .problems import KEY_REUSED, FieldError, Problem, invalid

LIFETIME: Final = timedelta(days=1)
# With no token, whoever knows the key can fetch the reply. So it must be hard to guess.
ANONYMOUS_LIFETIME: Final = timedelta(minutes=10)
_ANONYMOUS_LENGTH: Final = 32
_ANONYMOUS_ALPHABET: Final = 8  # a padded counter has fewer different characters
_NONCE_BYTES: Final = 12


def idempotency_key(request: HttpRequest | Request) -> str | None:
    key: str | None = request.META.get("HTTP_IDEMPOTENCY_KEY")
    if key is not None and not (0 < len(key) <= 255 and key.isascii() and key.isprintable()):
        detail = _("Must be 1 to 255 printable ASCII characters.")
        raise invalid(FieldError("Idempotency-Key", "invalid", detail))
    return key


@dataclass(frozen=True)
class KeyedRequest:
    """A POST whose `Idempotency-Key` is honoured."""

    id: str
    cipher_key: bytes
    body: bytes
    lifetime: timedelta

    @classmethod
    def of(cls, request: HttpRequest | Request, body: Any, credential: str | None) -> Self | None:
        """Return None if the request has no key, or has no `credential` and a guessable key."""
        key = idempotency_key(request)
        if key is None or not (credential or _looks_random(key)):
            return None
        identity = json.dumps([credential, request.path_info.lower(), key])
        digest = salted_hmac("dobon.idempotency", identity, algorithm="sha512").digest()
        canonical = json.dumps(body, sort_keys=True).encode()
        lifetime = LIFETIME if credential else ANONYMOUS_LIFETIME
        return cls(digest[:32].hex(), digest[32:], canonical, lifetime)

    def first_reply(self) -> HttpResponse | None:
        """Return the reply to an accepted copy. Raise a problem if the key served another body."""
        stored = StoredReply.objects.filter(id=self.id, expires_at__gt=timezone.now()).first()
        return encoded_response(self._decrypt(stored.body), stored.status) if stored else None

    def once(self, work: Callable[[], HttpResponse]) -> HttpResponse:
        """Commit `work` together with its reply, unless a copy of the request has done so."""
        with transaction.atomic():
            advisory_xact_lock(f"reply {self.id}")
            if reply := self.first_reply():
                return reply
            reply = work()
            if reply.status_code < HTTPStatus.BAD_REQUEST:
                expires_at = timezone.now() + self.lifetime
                StoredReply(self.id, reply.status_code, self._encrypt(reply), expires_at).save()
            return reply

    # `cryptography` is imported here, so that a process loads it only if it must.
    def _encrypt(self, reply: HttpResponse) -> bytes:
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        nonce = secrets.token_bytes(_NONCE_BYTES)
        return nonce + AESGCM(self.cipher_key).encrypt(nonce, reply.content, self.body)

    def _decrypt(self, stored: bytes | memoryview) -> bytes:
        """The request's body is the associated data, so another body fails to decrypt the reply."""
        from cryptography.exceptions import InvalidTag
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        nonce, encrypted = stored[:_NONCE_BYTES], stored[_NONCE_BYTES:]
        try:
            return AESGCM(self.cipher_key).decrypt(nonce, encrypted, self.body)
        except InvalidTag:
            raise Problem(KEY_REUSED) from None


def _looks_random(key: str) -> bool:
    return len(key) >= _ANONYMOUS_LENGTH and len(set(key)) >= _ANONYMOUS_ALPHABET
