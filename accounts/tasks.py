"""Celery tasks that send webhooks and e-mail.

They wait on other people's servers, so they run on the `outbox` queue, whose worker is separate
from the one that fires deadlines.
"""

from uuid import UUID

from celery import shared_task

from .services.auth import email_verification, password_reset
from .services.notifications.channels import webhooks


@shared_task(name="outbox.sweep")
def sweep_outbox() -> None:
    """Start a task for each webhook with deliveries due, and send the due account e-mails.

    The "your move" e-mail lists games, so the games app has the task that sends it.
    """
    for webhook_id in webhooks.claim_due_webhooks():
        # The task expires, because a later start could overlap with the webhook's next claim.
        deliver_webhooks.apply_async((str(webhook_id),), expires=30)
    password_reset.send_due_reset_emails()
    email_verification.send_due_verification_emails()


@shared_task(name="outbox.deliver")
def deliver_webhooks(webhook_id: str) -> None:
    webhooks.deliver_due(UUID(webhook_id))
