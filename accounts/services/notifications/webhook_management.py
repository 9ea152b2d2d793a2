"""Creating, testing and deleting webhooks. `channels.webhooks` sends to them."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import rate_limits
from accounts.models import App, NotificationType, Token, Webhook
from accounts.problems import NO_SUCH_WEBHOOK, TOO_MANY_WEBHOOKS
from accounts.services.locks import lock_account, lock_token
from dobon_project.core.api.problems import Problem
from dobon_project.core.timestamps import Timestamp, timestamp

from .channels.webhook_http import new_secret


class TestMessage(msgspec.Struct):
    """The body that is posted to a webhook when its owner asks for a test."""

    id: None
    at: Timestamp
    type: Literal["test"]
    game: None


def webhooks_of(token: Token) -> QuerySet[Webhook]:
    """Return the webhooks that a token may see. Without `account`, those are only its own."""
    webhooks = Webhook.objects.filter(account=token.account_id, app=None)
    if token.grant_id:
        return webhooks.filter(grant__app__grants=token.grant_id)
    return webhooks if "account" in token.scopes else webhooks.filter(made_by=token.id)


@transaction.atomic
def create_webhook(*, token: Token, url: str, types: Sequence[NotificationType]) -> Webhook:
    account = lock_account(token.account_id)
    lock_token(token)
    # Apps' webhooks are counted apart, so that they cannot crowd out the player's own.
    alike = account.webhooks.filter(app=None, grant__isnull=not token.grant_id)
    if rate_limits.WEBHOOKS.is_reached_by(alike):
        raise Problem(TOO_MANY_WEBHOOKS)
    maker = {"grant_id": token.grant_id} if token.grant_id else {"made_by": token.id}
    return account.webhooks.create(url=url, types=types, secret=new_secret(), **maker)


@transaction.atomic
def set_app_webhook(
    *, token: Token, app: App, url: str, types: Sequence[NotificationType]
) -> Webhook:
    """Create the locked app's webhook, or change it and switch it on. It keeps its secret."""
    assert app.owner_id
    chosen = {"url": url, "types": types, "made_by": token.id}
    webhook, _is_new = Webhook.objects.update_or_create(
        defaults={**chosen, "active": True, "failing_since": None},
        create_defaults={**chosen, "account_id": app.owner_id, "secret": new_secret()},
        app=app,
    )
    return webhook


def delete_webhook(webhook: QuerySet[Webhook]) -> None:
    if not delete_webhooks(webhook):
        raise Problem(NO_SUCH_WEBHOOK)


@transaction.atomic
def delete_webhooks(webhooks: QuerySet[Webhook]) -> int:
    """Delete the webhooks and their deliveries, and return how many webhooks there were."""
    # Lock the webhooks first, or a delivery queued meanwhile would make the deletion fail.
    ids = list(webhooks.select_for_update(of=["self"]).order_by("id").values_list("id", flat=True))
    Webhook.objects.filter(id__in=ids).delete()
    return len(ids)


@transaction.atomic
def queue_test(webhook: QuerySet[Webhook]) -> Webhook:
    """Queue a test message, unless one is already queued.

    The message is tried only once. If it is delivered, a disabled webhook becomes active again.
    """
    if not (locked := webhook.select_for_update(no_key=True, of=["self"]).first()):
        raise Problem(NO_SUCH_WEBHOOK)
    now = timezone.now()
    body = msgspec.json.encode(TestMessage(None, timestamp(now), "test", None)).decode()
    if not locked.deliveries.filter(number=None).exists():
        locked.deliveries.create(body=body, due_at=now)
    return locked
