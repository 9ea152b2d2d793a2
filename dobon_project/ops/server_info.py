"""`GET /server`: what a client needs to know about this installation."""

from importlib.metadata import version
from typing import Final

from django.conf import settings
from msgspec import Struct
from rest_framework.request import Request

from accounts.models import DeviceKind
from accounts.services.notifications.channels.push.devices import available_kinds
from accounts.services.notifications.channels.push.keys import vapid_key
from dobon_project.core.api import limits
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.rate_limiting.limit_settings import quota_in_force

from .quotas import default_quotas

_VERSION: Final = version("dobon")
# Clients depend on these names, so one is never removed or given another meaning.
_FEATURES: Final = (
    *("app_webhooks", "clubs", "compression", "etags", "hints", "idempotency", "oauth", "orders"),
    *("queue", "reviews", "sync", "vacation", "web_push", "webhooks"),
)


class LimitInForce(Struct):
    """A limit of `number` in each `seconds`, or at one time if `seconds` is null."""

    name: str
    number: int
    seconds: int | None


class ServerLimits(Struct):
    """The sizes that a request may have. `quotas` leaves out the limits that are switched off."""

    body_bytes: int
    list_items: int
    page_size: int
    quotas: list[LimitInForce]


class SignInProvider(Struct):
    id: str
    name: str


class ServerView(Struct):
    """`features` names what the server can do, and `providers` whom players can sign in with.

    `web_push_key` is the `applicationServerKey` to subscribe with: an uncompressed P-256 point
    in unpadded base64url. `push_kinds` are the kinds of device that can be registered."""

    version: str
    features: list[str]
    limits: ServerLimits
    providers: list[SignInProvider]
    web_push_key: str
    push_kinds: list[DeviceKind]


class ServerApi(Endpoint):
    tag = "notifications"  # generated clients group their functions by tag, so this cannot change

    @operation("get_server", ServerView, None, public=True)
    def get(self, request: Request) -> ServerView:
        """The server's version, features and limits, its sign-in providers and its push key."""
        providers = [SignInProvider(each.id, each.name) for each in settings.OIDC_PROVIDERS]
        configured = {"fcm": settings.FCM, "sign_in": providers}
        return ServerView(
            version=_VERSION,
            features=sorted([*_FEATURES, *(name for name, is_on in configured.items() if is_on)]),
            limits=ServerLimits(
                limits.MAX_BODY_BYTES, limits.MAX_LIST_ITEMS, limits.MAX_PAGE_SIZE, _quotas()
            ),
            providers=providers,
            web_push_key=vapid_key().public_key,
            push_kinds=available_kinds(),
        )


def _quotas() -> list[LimitInForce]:
    return [
        LimitInForce(
            name, quota.number, int(quota.period.total_seconds()) if quota.period else None
        )
        for name, default in sorted(default_quotas().items())
        if (quota := quota_in_force(name, default))
    ]
