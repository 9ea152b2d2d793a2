"""What a notification says about its game. A watcher of that game may see all of it."""

from typing import Literal, NamedTuple, TypeAlias
from uuid import UUID

from msgspec import Struct

from accounts.models import NotificationType
from dobon_project.core.timestamps import Timestamp

NotifiedAction: TypeAlias = Literal["invite", "play", "draw"]


class NotifiedPrompt(Struct, frozen=True):
    """The prompt that waits on the recipient."""

    id: int
    kind: str


class NotifiedResult(Struct, frozen=True):
    """How a round ended. `winners` are seats, and `points` is by seat."""

    round: int
    kind: str
    winners: tuple[int, ...]
    points: tuple[int, ...]


class NotifiedOutcome(Struct, frozen=True):
    """How the game ended. `winners` are seats, and `places` is by seat."""

    reason: str
    places: tuple[int, ...]
    winners: tuple[int, ...]


class Facts(Struct, frozen=True, kw_only=True):
    """The fields that are shown just as they are stored."""

    name: str | None = None  # the game's
    ruleset: str | None = None
    pace: str | None = None
    seat: int | None = None  # the recipient's
    action: NotifiedAction | None = None  # what the actor did
    round: int | None = None
    top: str | None = None
    suit: str | None = None
    penalty: int | None = None  # how many cards the next seat to draw must take
    reach: tuple[int, ...] = ()  # the seats in reach
    prompt: NotifiedPrompt | None = None
    deadline: Timestamp | None = None
    result: NotifiedResult | None = None
    outcome: NotifiedOutcome | None = None


class StoredSeat(Struct, frozen=True):
    seat: int
    account: UUID | None
    score: int


class Details(Facts, frozen=True, kw_only=True):
    """The stored form. It holds ids and no names, so that deleting an account erases its name."""

    seats: tuple[StoredSeat, ...] = ()
    actor_seat: int | None = None
    by: UUID | None = None  # who invited, declined or removed. They need not have a seat.


class NewNotification(NamedTuple):
    account_id: UUID
    type: NotificationType
    details: Details
