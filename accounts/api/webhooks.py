"""Endpoints that list, create, test and delete an account's webhooks."""

from typing import Any, cast, get_args
from uuid import UUID

from msgspec import Struct
from msgspec.structs import asdict
from rest_framework.request import Request

from accounts import rate_limits
from accounts.models import NotificationType, Webhook
from accounts.problems import TOO_MANY_WEBHOOKS
from accounts.services.notifications.channels.guarded_http import Failure
from accounts.services.notifications.payload import NotificationView
from accounts.services.notifications.webhook_management import (
    TestMessage,
    create_webhook,
    delete_webhook,
    queue_test,
    webhooks_of,
)
from dobon_project.core.api.compression import Secret
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    ListField,
    StrictSerializer,
)
from dobon_project.core.api.openapi.components import describe_webhook
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.timestamps import Timestamp, timestamp

from .authentication import token_of
from .serializers.public_url import PublicUrlField

describe_webhook("notification", NotificationView, "Signed as Standard Webhooks specifies.")
describe_webhook("test", TestMessage, "Signed like a notification, and tried only once.")


class WebhookInput(StrictSerializer):
    url = PublicUrlField(help_text="An http or https URL on the public internet.")
    types = ListField(
        child=CaseInsensitiveChoiceField(get_args(NotificationType)), allow_empty=False
    )

    def validate_types(self, types: list[str]) -> list[str]:
        return list(dict.fromkeys(types))


class LastAttempt(Struct):
    """The latest attempt at a delivery. `status` is the receiver's HTTP status, if it answered.
    `error` is null on success."""

    at: Timestamp
    status: int | None
    error: Failure | None


class WebhookView(Struct):
    """A webhook. `active` is false once failures have switched it off. A test message that is
    delivered switches it on again."""

    id: UUID
    url: str
    types: list[NotificationType]
    active: bool
    created_at: Timestamp
    last_attempt: LastAttempt | None


class NewWebhook(WebhookView):
    """A new webhook. `secret` is the key for checking signatures, and is shown only this once."""

    secret: Secret


class WebhookPage(Page[WebhookView]):
    pass


class WebhookListApi(Endpoint):
    tag = "notifications"

    @operation("list_webhooks", WebhookPage, "notify", query=PageQuery)
    def get(self, request: Request) -> WebhookPage:
        """The account's webhooks, and how the last attempt at each went.

        A token that lacks the scope `account` gets only those that it, or its app, has created.
        """
        own = webhooks_of(token_of(request))
        webhooks, next_page = paginate(request, self.query, own, ["created_at", "id"])
        return WebhookPage([webhook_view(webhook) for webhook in webhooks], next_page)

    @operation(
        "create_webhook",
        NewWebhook,
        "notify",
        status=201,
        body=WebhookInput,
        problems=[TOO_MANY_WEBHOOKS],
    )
    def post(self, request: Request) -> NewWebhook:
        """Creates a webhook: the account's notifications of these types are posted to the URL."""
        return new_webhook_view(create_webhook(token=token_of(request), **self.body))


class WebhookDetailApi(Endpoint):
    tag = "notifications"

    @operation("delete_webhook", None, "notify", status=204)
    def delete(self, request: Request, webhook_id: UUID) -> None:
        """Deletes a webhook, and whatever was still to be sent to it."""
        delete_webhook(webhooks_of(token_of(request)).filter(id=webhook_id))


class WebhookTestApi(Endpoint):
    tag = "notifications"

    @operation("test_webhook", WebhookView, "notify", status=202, rate=rate_limits.WEBHOOK_TEST)
    def post(self, request: Request, webhook_id: UUID) -> WebhookView:
        """Queues a message of type `test`. Its result will be the webhook's `last_attempt`."""
        return webhook_view(queue_test(webhooks_of(token_of(request)).filter(id=webhook_id)))


def new_webhook_view(webhook: Webhook) -> NewWebhook:
    return NewWebhook(**asdict(webhook_view(webhook)), secret=webhook.secret)


def webhook_view(webhook: Webhook) -> WebhookView:
    at, error = webhook.last_attempt_at, cast(Any, webhook.last_error or None)
    return WebhookView(
        id=webhook.id,
        url=webhook.url,
        types=cast(list[NotificationType], webhook.types),
        active=webhook.active,
        created_at=timestamp(webhook.created_at),
        last_attempt=LastAttempt(timestamp(at), webhook.last_status, error) if at else None,
    )
