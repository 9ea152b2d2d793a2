"""What the outbox gives to a sender, and what it gets back."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Final, Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from accounts.services.notifications.channels.guarded_http import Attempt
from accounts.services.notifications.payload import NotificationView

# These apply to a notification that has no deadline.
_LIFETIME: Final = timedelta(days=3)
_LIVE_LIFETIME: Final = timedelta(minutes=10)
_MAX_LIFETIME: Final = timedelta(weeks=4)  # FCM refuses more

# `refused` gives up the push, and `gone` deletes the device too.
Outcome: TypeAlias = Literal["delivered", "retry", "refused", "gone"]


class Message(NamedTuple):
    view: NotificationView
    expires_at: datetime
    ttl: int  # the seconds that are left

    def fitted(self, encode: Callable[["Message"], bytes], max_bytes: int) -> bytes:
        """Encode the message, without its `seats` if the players' names make it too long."""
        whole = encode(self)
        if len(whole) <= max_bytes:
            return whole
        return encode(self._replace(view=replace(self.view, seats=())))

    @property
    def is_urgent(self) -> bool:
        """Whether to wake a phone that is saving power. What needs no answer can wait."""
        return self.view.type not in ("round_ended", "game_ended", "invitation_declined")


class Result(NamedTuple):
    outcome: Outcome
    attempt: Attempt | None  # None if a fault of this server's kept the request from being made
    fault: str = ""  # what the operator should hear of. It is logged, so it holds no address.


def message_for(view: NotificationView, now: datetime) -> Message | None:
    """Return the message, or None if the notification has expired."""
    if view.deadline:
        expires_at = min(datetime.fromisoformat(view.deadline), now + _MAX_LIFETIME)
    else:
        lifetime = _LIVE_LIFETIME if view.pace == "live" else _LIFETIME
        expires_at = datetime.fromisoformat(view.at) + lifetime
    if expires_at <= now:
        return None
    return Message(view, expires_at, int((expires_at - now).total_seconds()))
