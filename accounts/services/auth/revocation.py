"""Ending access together with all that hangs on it: grants, apps, and what a token has made."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import (
    Account,
    App,
    AuthorizationCode,
    Device,
    DeviceCode,
    Grant,
    Token,
    Webhook,
)
from accounts.services.locks import lock_account
from accounts.services.notifications.channels.push.devices import delete_devices
from accounts.services.notifications.webhook_management import delete_webhooks

from .tokens import own_tokens, revoke


def log_out(token: Token) -> None:
    if token.grant_id:
        end_grants(Grant.objects.filter(id=token.grant_id))
    else:
        revoke(Token.objects.filter(id=token.id))


def revoke_all_access(account: Account) -> None:
    """Revoke the locked account's tokens, and disconnect its apps."""
    end_consents(account=account)
    revoke(account.tokens.all())


@transaction.atomic
def revoke_with_all_it_made(account: Account, token_id: UUID, *, sparing: Token) -> bool:
    """Revoke a token, and the tokens, webhooks and consents that came from it.

    `sparing`, which asks for this, is revoked only if it is the token named. Returns False if the
    account has no such token.
    """
    tokens = own_tokens(lock_account(account.id))  # no token can make anything meanwhile
    found = latest = list(tokens.filter(id=token_id).values_list("id", flat=True))
    while latest:
        made = tokens.filter(made_by__in=latest).exclude(id=sparing.id)
        latest = list(made.values_list("id", flat=True))
        found = found + latest
    end_consents(made_by__in=found)
    delete_webhooks(Webhook.objects.filter(made_by__in=found))
    return bool(revoke(tokens.filter(id__in=found)))


@transaction.atomic
def end_consents(**filters: Any) -> int:
    """End the grants that match, and the codes that would become such. Return how many in all."""
    # The codes go first. That waits for any exchange of one, whose grant is then found too.
    deleted = [
        model.objects.filter(**filters).delete() for model in (AuthorizationCode, DeviceCode)
    ]
    return sum(count for count, _kinds in deleted) + end_grants(Grant.objects.filter(**filters))


@transaction.atomic
def end_grants(grants: QuerySet[Grant]) -> int:
    """Delete the grants with their tokens, streams, devices and webhooks, and return how many."""
    ids = list(grants.select_for_update().order_by("id").values_list("id", flat=True))
    revoke(Token.objects.filter(grant__in=ids))
    delete_devices(Device.objects.filter(grant__in=ids))
    delete_webhooks(Webhook.objects.filter(grant__in=ids))
    Grant.objects.filter(id__in=ids).delete()
    return len(ids)


@transaction.atomic
def delete_apps(apps: QuerySet[App]) -> int:
    """Delete the apps, disconnect all their players, and return how many apps there were."""
    # This lock holds back new consents, but not an exchange, which `end_consents` waits for.
    ids = list(apps.select_for_update(no_key=True).order_by("id").values_list("id", flat=True))
    end_consents(app__in=ids)
    delete_webhooks(Webhook.objects.filter(app__in=ids))
    App.objects.filter(id__in=ids).delete()
    return len(ids)
