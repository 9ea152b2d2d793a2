"""Tokens and stream tickets: secrets that are shown once and stored as hashes."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any, Final
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import rate_limits
from accounts.models import (
    Account,
    AuthorizationCode,
    Device,
    DeviceCode,
    Grant,
    StreamTicket,
    Token,
    Webhook,
)
from accounts.problems import TOO_MANY_TOKENS
from accounts.services.locks import lock_account, lock_token
from accounts.services.notifications.channels.push.devices import delete_devices
from accounts.services.sql import FIND_TOKEN, TOKEN_IS_ACTIVE
from dobon_project.core.api.problems import INVALID_TOKEN, SUSPENDED, FieldError, Problem, invalid
from dobon_project.core.db import prepared
from dobon_project.core.realtime.publish import publish

STREAM_TICKET_LIFETIME: Final = timedelta(minutes=1)


def token_topic(token_id: UUID) -> str:
    """Return the topic that makes a token's open streams check that it is still valid."""
    return f"token:{token_id}"


def recheck_streams(account: Account) -> None:
    """Make each of the account's open streams check that it still has access."""
    publish(*map(token_topic, account.tokens.values_list("id", flat=True)))


def unexpired_tokens() -> QuerySet[Token]:
    return Token.objects.filter(Q(expires_at=None) | Q(expires_at__gt=timezone.now()))


def own_tokens(account: Account) -> QuerySet[Token]:
    """Return the account's logins and named tokens, and not those of its connected apps."""
    return account.tokens.filter(grant=None)


def lock_account_of(token: Token) -> Account:
    """Lock and return a token's account.

    The token is checked again under the lock, as a password change may have just revoked it.
    """
    account = lock_account(token.account_id)
    check_token(token.id)
    return account


def new_token_secret() -> str:
    return f"dobon_{secrets.token_urlsafe(32)}"


def issue_token(*, account: Account, **fields: Any) -> tuple[Token, str]:
    """Store a new token, with no checks, and return it with its secret."""
    secret = new_token_secret()
    return Token.objects.create(account=account, digest=token_digest(secret), **fields), secret


@transaction.atomic
def create_token(
    *, parent: Token, name: str, scopes: Sequence[str], expires_at: datetime | None
) -> tuple[Token, str]:
    """Create a named token that expires no later than `parent`, and return it with its secret."""
    expires_at = expires_at or parent.expires_at
    if expires_at and expires_at <= timezone.now():
        raise invalid(FieldError("expires_at", "past", _("Must be in the future.")))
    if expires_at and parent.expires_at and expires_at > parent.expires_at:
        detail = _("A token cannot outlast the one that creates it.")
        raise invalid(FieldError("expires_at", "too_late", detail))
    account = lock_account_of(parent)
    named = unexpired_tokens().filter(account=account).exclude(name="")
    if rate_limits.NAMED_TOKENS.is_reached_by(named):
        raise Problem(TOO_MANY_TOKENS)
    return issue_token(
        account=account, name=name, scopes=scopes, expires_at=expires_at, made_by=parent.id
    )


@transaction.atomic
def revoke(tokens: QuerySet[Token]) -> int:
    """Delete the tokens and their devices, close their streams, and return how many tokens."""
    # Lock the tokens first, or a stream ticket or device added meanwhile would fail the deletion.
    makers = dict(tokens.select_for_update().order_by("id").values_list("id", "made_by"))
    delete_devices(Device.objects.filter(token__in=makers))
    Token.objects.filter(id__in=makers).delete()
    _credit_makers(makers)
    publish(*map(token_topic, makers))
    return len(makers)


def _credit_makers(makers: Mapping[UUID, UUID | None]) -> None:
    """Count what each revoked token made as made by that token's maker.

    Otherwise a thief could hide a token by making it through another, and revoking that one.
    """
    for token_id, maker in makers.items():
        while maker and (earlier := makers.get(maker)):
            maker = earlier
        for model in (Token, Webhook, AuthorizationCode, DeviceCode, Grant) if maker else ():
            model.objects.filter(made_by=token_id).update(made_by=maker)


def find_token(secret: str) -> Token | None:
    """Return the unexpired token that has this secret, if any, with its account loaded."""
    for row in map(iter, prepared.run(FIND_TOKEN, token_digest(secret), timezone.now())):
        token = prepared.instance(Token, row)
        token.account = prepared.instance(Account, row)
        return token
    return None


def token_is_valid(token_id: UUID) -> bool:
    return any(active for (active,) in prepared.run(TOKEN_IS_ACTIVE, token_id, timezone.now()))


def check_token(token_id: UUID) -> None:
    """Raise a problem if the token is revoked or expired, or its account is suspended."""
    rows = prepared.run(TOKEN_IS_ACTIVE, token_id, timezone.now())
    if not rows:
        raise Problem(INVALID_TOKEN)
    if not rows[0][0]:
        raise Problem(SUSPENDED)


@transaction.atomic
def issue_stream_ticket(*, token: Token) -> tuple[StreamTicket, str]:
    """Store a new stream ticket for the token, and return it with its secret."""
    lock_token(token)
    now, secret = timezone.now(), secrets.token_urlsafe(32)
    StreamTicket.objects.filter(token=token, expires_at__lte=now).delete()
    ticket = StreamTicket(
        digest=token_digest(secret), token=token, expires_at=now + STREAM_TICKET_LIFETIME
    )
    ticket.save(force_insert=True)
    return ticket, secret


def redeem_stream_ticket(secret: str) -> Token | None:
    """Return the token behind a stream ticket, if neither has expired. The ticket is reusable."""
    tickets = StreamTicket.objects.filter(
        digest=token_digest(secret), expires_at__gt=timezone.now()
    )
    return unexpired_tokens().select_related("account").filter(streamticket__in=tickets).first()


def token_digest(secret: str) -> str:
    # A fast hash will do: 256 random bits cannot be guessed.
    return sha256(secret.encode()).hexdigest()
