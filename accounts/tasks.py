"""These wait on other people's servers, so they have a queue and a worker apart from the timers."""

from uuid import UUID

from celery import shared_task

from .services.auth import email_verification, password_reset
from .services.notifications.channels import webhooks


@shared_task(name="outbox.sweep")
def sweep_outbox() -> None:
    for webhook_id in webhooks.claim_due_webhooks():
        # If it waits longer than this, its claim may lapse and be given to another task.
        deliver_webhooks.apply_async((str(webhook_id),), expires=30)
    password_reset.send_due_reset_emails()
    email_verification.send_due_verification_emails()


@shared_task(name="outbox.deliver")
def deliver_webhooks(webhook_id: str) -> None:
    webhooks.deliver_due(UUID(webhook_id))
