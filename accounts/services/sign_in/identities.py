"""Finding, creating and linking the account of a provider's user.

Only the issuer and the subject identify a user. An e-mail address never does, as it can change
hands, and a provider may not have checked it.
"""

from collections.abc import Callable
from typing import Literal, TypeAlias

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Account, Identity, Token
from accounts.problems import (
    IDENTITY_IN_USE,
    LAST_LOGIN_METHOD,
    NO_SUCH_IDENTITY,
    PROVIDER_LINKED,
)
from accounts.services.auth.accounts import (
    check_verified,
    create_guest,
    make_full_account,
    verified_hash,
)
from accounts.services.auth.tokens import lock_account_of
from accounts.services.locks import lock_account
from dobon_project.core.api.problems import FieldError, Problem, invalid
from dobon_project.core.db.locks import advisory_xact_lock
from dobon_project.core.oidc_provider import Provider

from .attempts import Attempt
from .discovery import provider_of

Outcome: TypeAlias = Literal["logged_in", "created", "upgraded"]


def sign_in(
    attempt: Attempt, subject: str, token: Token | None, before_creating: Callable[[], object]
) -> tuple[Account, Outcome]:
    """Lock and return the user's account. A new user takes over the token's, if that is a guest."""
    if identity := _lock_identity(attempt, subject):
        return lock_account(identity.account_id), "logged_in"
    account = lock_account_of(token) if token else None
    if account and account.guest:
        return _link(account, attempt.provider, subject).account, "upgraded"
    before_creating()
    return _link(create_guest(), attempt.provider, subject).account, "created"


def check_may_link(account: Account, current_password: str | None) -> str:
    """Return the password's hash. A link outlasts a reset, so a stolen token must not make one."""
    if not account.has_usable_password():
        return account.password
    if not current_password:
        detail = _("Linking a provider needs the current password.")
        raise invalid(FieldError("current_password", "required", detail))
    check_verified(account, verified_hash(account.id, current_password))
    return account.password


def link(attempt: Attempt, subject: str, token: Token, verified: str) -> Identity:
    """Let the user log in to the token's account. `verified` is from `check_may_link`."""
    identity = _lock_identity(attempt, subject)
    account = lock_account_of(token)
    check_verified(account, verified)
    if identity and identity.account_id != account.id:
        raise Problem(IDENTITY_IN_USE)
    if not identity and account.identities.filter(issuer=attempt.provider.issuer).exists():
        raise Problem(PROVIDER_LINKED)
    return identity or _link(account, attempt.provider, subject)


@transaction.atomic
def unlink(*, token: Token, provider: Provider) -> None:
    account = lock_account_of(token)
    if not account.identities.filter(issuer=provider.issuer).delete()[0]:
        raise Problem(NO_SUCH_IDENTITY)
    has_provider = any(provider_of(each.issuer) for each in account.identities.all())
    if not (has_provider or account.has_usable_password()):
        raise Problem(LAST_LOGIN_METHOD)


def _lock_identity(attempt: Attempt, subject: str) -> Identity | None:
    """Use up the attempt, and return the identity if it exists. It cannot be created meanwhile."""
    attempt.use_up()
    issuer = attempt.provider.issuer
    advisory_xact_lock(f"identity {issuer} {subject}")
    return Identity.objects.filter(issuer=issuer, subject=subject).first()


def _link(account: Account, provider: Provider, subject: str) -> Identity:
    if account.guest:
        make_full_account(account)
    return account.identities.create(issuer=provider.issuer, subject=subject)
