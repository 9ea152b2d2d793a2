"""Endpoints that list, register, change and delete the devices that take an account's pushes."""

from typing import Any, Literal, cast, get_args
from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request

from accounts.models import Device, DeviceKind, NotificationType
from accounts.problems import TOO_MANY_DEVICES
from accounts.services.notifications.channels.guarded_http import Failure
from accounts.services.notifications.channels.push.devices import (
    delete_device,
    devices_of,
    register_device,
    update_device,
)
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.timestamps import Timestamp, timestamp

from .authentication import token_of
from .serializers.devices import DeviceChangeInput, DeviceInput


class LastPush(Struct):
    """The latest attempt at a push. `status` is the push service's HTTP status, if it answered.
    `error` is null on success, and `not_sent` if the fault was this server's."""

    at: Timestamp
    status: int | None
    error: Literal[Failure, "not_sent"] | None


class DeviceView(Struct):
    """A device. `current` is true if it was registered with the token of this request."""

    id: UUID
    kind: DeviceKind
    language: str
    types: list[NotificationType]
    created_at: Timestamp
    current: bool
    last_attempt: LastPush | None


class DevicePage(Page[DeviceView]):
    pass


class DeviceListApi(Endpoint):
    tag = "notifications"

    @operation("list_devices", DevicePage, "play", query=PageQuery)
    def get(self, request: Request) -> DevicePage:
        """The account's devices, and how the last push to each went. An app gets only its own."""
        own = devices_of(token_of(request))
        devices, next_page = paginate(request, self.query, own, ["created_at", "id"])
        return DevicePage([device_view(device, request) for device in devices], next_page)

    @operation(
        "create_device",
        DeviceView,
        "play",
        status=201,
        body=DeviceInput,
        problems=[TOO_MANY_DEVICES],
    )
    def post(self, request: Request) -> DeviceView:
        """Registers a device for pushes, until this request's token is revoked or expires.

        Posting the same `endpoint` or `token` again updates that device, and keeps its `types` if
        they are left out. `language` defaults to the account's.
        """
        return device_view(register_device(token=token_of(request), **self.body), request)


class DeviceDetailApi(Endpoint):
    tag = "notifications"

    @operation("update_device", DeviceView, "play", body=DeviceChangeInput)
    def patch(self, request: Request, device_id: UUID) -> DeviceView:
        """Changes a device's language, or the types of notification that it takes."""
        device = update_device(token=token_of(request), device_id=device_id, **self.body)
        return device_view(device, request)

    @operation("delete_device", None, "play", status=204)
    def delete(self, request: Request, device_id: UUID) -> None:
        """Deletes a device, and whatever was still to be sent to it."""
        delete_device(token=token_of(request), device_id=device_id)


def device_view(device: Device, request: Request) -> DeviceView:
    at, error = device.last_attempt_at, cast(Any, device.last_error or None)
    token = token_of(request)
    types = get_args(NotificationType) if device.types is None else device.types
    return DeviceView(
        id=device.id,
        kind=cast(DeviceKind, device.kind),
        language=device.language,
        types=cast(list[NotificationType], list(types)),
        created_at=timestamp(device.created_at),
        current=(device.grant_id or device.token_id) == (token.grant_id or token.id),
        last_attempt=LastPush(timestamp(at), device.last_status, error) if at else None,
    )
