"""Starting a grant, and issuing and finding its tokens."""

import secrets
from datetime import timedelta
from typing import Any, Final

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import App, AuthorizationCode, DeviceCode, Grant, Token
from accounts.services.auth.revocation import end_grants
from accounts.services.auth.tokens import revoke, token_digest

ACCESS_LIFETIME: Final = timedelta(hours=1)
GRANT_LIFETIME: Final = timedelta(days=90)  # from its latest refresh
_GRANTS_PER_APP: Final = 20  # for one account, which may have the app on several devices
_REFRESH_SECRET_BYTES: Final = 32
_REFRESH_SECRET_LENGTH: Final = 43  # those bytes in Base64


def new_refresh_token(earlier: str | None) -> str:
    """Return a refresh token, which is of the same family as the one that it replaces."""
    family = _family_of(earlier) if earlier else f"dobon_refresh_{secrets.token_urlsafe(16)}"
    return f"{family}.{secrets.token_urlsafe(_REFRESH_SECRET_BYTES)}"


def is_whole(refresh_token: str) -> bool:
    """One that has been cut short was never issued, so it is no sign of a theft."""
    return len(refresh_token.partition(".")[2]) == _REFRESH_SECRET_LENGTH


def start_grant(code: AuthorizationCode | DeviceCode, tokens: dict[str, Any]) -> None:
    """Store the grant that a code is exchanged for. One too many ends the least recently used."""
    assert code.account_id
    same = Grant.objects.filter(app=code.app_id, account=code.account_id)
    end_grants(same.filter(id__in=same.order_by("-expires_at").values("id")[_GRANTS_PER_APP - 1 :]))
    grant = Grant(
        app_id=code.app_id,
        account_id=code.account_id,
        scopes=code.scopes,
        made_by=code.made_by,
        code_digest=code.digest,
        family_digest=token_digest(_family_of(tokens["refresh_token"])),
    )
    store_tokens(grant, tokens)


def store_tokens(grant: Grant, tokens: dict[str, Any]) -> None:
    """Give the grant new tokens. The last access token stays, for requests that are under way."""
    now = timezone.now()
    grant.refresh_digest = token_digest(tokens["refresh_token"])
    grant.expires_at = now + GRANT_LIFETIME
    grant.save()
    revoke(grant.tokens.filter(id__in=grant.tokens.order_by("-created_at").values("id")[1:]))
    Token.objects.create(
        account_id=grant.account_id,
        grant=grant,
        digest=token_digest(tokens["access_token"]),
        scopes=tokens["scope"].split(),
        expires_at=now + ACCESS_LIFETIME,
    )


def grant_of_family(refresh_token: str) -> QuerySet[Grant]:
    """Return the grant that issued this refresh token, even if it has been replaced since."""
    return Grant.objects.filter(family_digest=token_digest(_family_of(refresh_token)))


def end_grant_of_code(code: str, app: App) -> None:
    """A code that is used twice may have been stolen, and so may what it was exchanged for."""
    end_grants(Grant.objects.filter(code_digest=token_digest(code), app=app))


def _family_of(refresh_token: str) -> str:
    return refresh_token.partition(".")[0]
