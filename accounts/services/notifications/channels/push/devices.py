"""Registering, changing and deleting devices.

Locks are taken in this order: the account, its token, its devices by id, and their pushes.
"""

from collections.abc import Sequence
from hashlib import sha256
from uuid import UUID

import httpx
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from accounts import rate_limits
from accounts.models import Device, DeviceKind, NotificationType, Token
from accounts.problems import NO_SUCH_DEVICE, TOO_MANY_DEVICES
from accounts.services.locks import lock_account, lock_token
from dobon_project.core.api.problems import Problem
from dobon_project.core.db.locks import advisory_xact_lock


def available_kinds() -> list[DeviceKind]:
    return ["web_push", "fcm"] if settings.FCM else ["web_push"]


def devices_of(token: Token) -> QuerySet[Device]:
    """Return the devices that a token may see and change. An app has only those that it added."""
    devices = Device.objects.unexpired().filter(account=token.account_id)
    return devices.filter(grant__app__grants=token.grant_id) if token.grant_id else devices


@transaction.atomic
def register_device(
    *,
    token: Token,
    kind: DeviceKind,
    address: str,
    p256dh: str = "",
    auth: str = "",
    language: str | None = None,
    types: Sequence[NotificationType] | None = None,
) -> Device:
    """Create the device that has this address, or update it, and bind it to the token."""
    account = lock_account(token.account_id)
    lock_token(token)
    digest = sha256(f"{kind} {address}".encode()).hexdigest()
    advisory_xact_lock(f"device {digest}")  # or two accounts could create it at once
    same = Device.objects.filter(address_digest=digest)
    own = same.filter(account=account).unexpired()
    device = own.select_for_update(no_key=True, of=["self"]).first()
    if device is None:
        # Apps' devices are counted apart, so that they cannot crowd out the player's own.
        alike = account.devices.unexpired().filter(grant__isnull=not token.grant_id)
        if rate_limits.DEVICES.is_reached_by(alike):
            raise Problem(TOO_MANY_DEVICES)
        # In a shared browser, the previous account's pushes must not reach this one.
        delete_devices(same)
        service = httpx.URL(address).netloc.decode() if kind == "web_push" else kind
        device = Device(
            account=account, kind=kind, service=service, address=address, address_digest=digest
        )
    device.token, device.grant_id = None if token.grant_id else token, token.grant_id
    device.p256dh, device.auth = p256dh, auth
    return _save_choices(device, language or account.language, types)


@transaction.atomic
def update_device(
    *,
    token: Token,
    device_id: UUID,
    language: str | None = None,
    types: Sequence[NotificationType] | None = None,
) -> Device:
    own = devices_of(token).filter(id=device_id)
    if device := own.select_for_update(no_key=True, of=["self"]).first():
        return _save_choices(device, language or device.language, types)
    raise Problem(NO_SUCH_DEVICE)


def delete_device(*, token: Token, device_id: UUID) -> None:
    if not delete_devices(devices_of(token).filter(id=device_id)):
        raise Problem(NO_SUCH_DEVICE)


@transaction.atomic
def delete_devices(devices: QuerySet[Device]) -> int:
    """Delete the devices and their pushes, and return how many devices there were."""
    # Lock the devices first, or a push queued meanwhile would make the deletion fail.
    ids = list(devices.select_for_update(of=["self"]).order_by("id").values_list("id", flat=True))
    Device.objects.filter(id__in=ids).delete()
    return len(ids)


def _save_choices(
    device: Device, language: str, types: Sequence[NotificationType] | None
) -> Device:
    device.language = language
    if types is not None:
        device.types = list(dict.fromkeys(types))
    device.save()
    return device
