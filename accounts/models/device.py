"""Devices that take pushes, the outbox of pushes, and the key that signs Web Push requests."""

from typing import Literal, Self, TypeAlias
from uuid import uuid4

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from .account import Account
from .oauth import Grant
from .token import Token

DeviceKind: TypeAlias = Literal["web_push", "fcm"]


class DeviceQuerySet(models.QuerySet["Device"]):
    def unexpired(self) -> Self:
        """Leave out the devices of expired tokens and grants, which await the next clean-up."""
        now = timezone.now()
        return self.exclude(token__expires_at__lte=now).exclude(grant__expires_at__lte=now)


class Device(models.Model):
    """A browser's push subscription, or an app's FCM registration.

    It lasts as long as `token` or, if it was registered through OAuth, as long as `grant`.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="devices")
    token = models.ForeignKey(Token, models.CASCADE, null=True, related_name="devices")
    grant = models.ForeignKey(Grant, models.CASCADE, null=True, related_name="devices")
    kind = models.CharField(max_length=16)
    service = models.TextField()  # the endpoint's host and port, or "fcm"
    address = models.TextField()  # the Web Push endpoint, or the FCM registration token
    # An address can be too long for an index.
    address_digest = models.CharField(max_length=64, unique=True)
    # The subscription's keys in base64url, or blank for FCM.
    p256dh = models.CharField(max_length=87, blank=True)
    auth = models.CharField(max_length=22, blank=True)
    language = models.CharField(max_length=8)
    # Null for every type, including any that a later release adds.
    types = ArrayField(models.CharField(max_length=32), null=True)
    created_at = models.DateTimeField(default=timezone.now)

    # Set while a worker is sending. It expires, in case that worker dies.
    busy_until = models.DateTimeField(null=True)
    # Set when the push service asks for fewer requests. No push is due before then.
    paused_until = models.DateTimeField(null=True)
    last_attempt_at = models.DateTimeField(null=True)
    last_status = models.PositiveSmallIntegerField(null=True)
    last_error = models.CharField(max_length=32, blank=True)

    objects = DeviceQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["busy_until"],
                condition=models.Q(busy_until__isnull=False),
                name="busy_devices",
            )
        ]

    def __str__(self) -> str:
        return str(self.id)


class Push(models.Model):
    """The newest notification about a game that is still to be sent to a device.

    `number` is that of the notification, among those of the device's account. The row is deleted
    once the push has been sent or given up on.
    """

    device = models.ForeignKey(Device, models.CASCADE, related_name="pushes", db_index=False)
    game = models.UUIDField()
    number = models.PositiveBigIntegerField()
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["device", "game"], name="one_push_a_game")]

    def __str__(self) -> str:
        return f"notification {self.number} to {self.device_id}"


class VapidKey(models.Model):
    """The service's P-256 key pair (RFC 8292). The table has one row, or none until it is needed.

    Every subscription is bound to the public key, so the pair must never change.
    """

    id = models.PositiveSmallIntegerField(primary_key=True)
    private_pem = models.TextField()
    public_pem = models.TextField()
    public_key = models.CharField(max_length=87)  # the uncompressed point, in base64url

    def __str__(self) -> str:
        return self.public_key
