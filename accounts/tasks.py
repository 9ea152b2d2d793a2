"""These wait on other people's servers, so they have a queue and a worker apart from the timers."""

from uuid import UUID

from celery import shared_task

from .services.auth import email_verification, password_reset
from .services.notifications.channels import webhooks


@shared_task(name="outbox.sweep")
def sweep() -> None:
    for webhook_id in webhooks.claim_due_webhooks():
        # If it waits longer than this, its claim may lapse and be given to another task.
        deliver.apply_async((str(webhook_id),), expires=30)
    password_reset.mail_due_resets()
    email_verification.mail_due_verifications()


@shared_task(name="outbox.deliver")
def deliver(webhook_id: str) -> None:
    webhooks.deliver_due(UUID(webhook_id))
