"""A notification's JSON form, for lists, streams, webhooks and push, and its stream's topic."""

from collections.abc import Iterable, Mapping
from typing import Final, cast
from uuid import UUID

import msgspec
from django.utils import translation
from msgspec import Struct

from accounts.models import Account, Notification, NotificationType
from dobon_project.core.timestamps import Timestamp, timestamp

from .details import Details, Facts
from .wording import Wording

_FACTS: Final = [field.name for field in msgspec.structs.fields(Facts)]


class NotifiedPlayer(Struct, frozen=True):
    id: UUID
    username: str


class NotifiedActor(Struct, frozen=True):
    """Who invited, or made the latest move. `player` is null for one of the server's bots."""

    seat: int
    player: NotifiedPlayer | None


class NotifiedSeat(NotifiedActor, frozen=True):
    """A taken seat. `player` is null for one of the server's bots."""

    score: int


class NotificationView(Facts, frozen=True):
    """A notification. `id` rises by one for each of an account's notifications. It is null for a
    live game's `your_move`, which is not stored and which only the stream carries.

    `title` and `text` are ready to show. `seat` is the recipient's, and `action` is what `actor`
    did. `by` invited, declined or removed the recipient, and need not have a seat. A field that
    does not apply is null."""

    id: int | None
    at: Timestamp
    type: NotificationType
    game: UUID
    recipient: NotifiedPlayer
    title: str
    text: str
    seats: tuple[NotifiedSeat, ...]
    actor: NotifiedActor | None
    by: NotifiedPlayer | None


def account_topic(account_id: UUID) -> str:
    """Return the topic that wakes an account's notification streams."""
    return f"account:{account_id}"


def notification_views(
    rows: Iterable[Notification], language: str | None = None
) -> list[NotificationView]:
    """Return the rows' views, in `language` or else each recipient's. One query finds the names."""
    stored = [(row, msgspec.convert(row.details or {}, Details)) for row in rows]
    named = {row.account_id for row, _ in stored}
    named.update(seat.account for _, details in stored for seat in details.seats if seat.account)
    named.update(details.by for _, details in stored if details.by)
    accounts = Account.objects.filter(id__in=named).values_list("id", "username", "language")
    players = {id: NotifiedPlayer(id, username) for id, username, _ in accounts}
    languages = {id: language or own for id, _, own in accounts}
    return [_view(row, details, players, languages[row.account_id]) for row, details in stored]


def _view(
    row: Notification, details: Details, players: Mapping[UUID, NotifiedPlayer], language: str
) -> NotificationView:
    kind, actor = cast(NotificationType, row.type), details.actor_seat
    by_seat = {seat.seat: players[seat.account] for seat in details.seats if seat.account}
    by = players[details.by] if details.by else None
    names = {seat: player.username for seat, player in by_seat.items()}
    wording = Wording(kind, row.at, details, names, by.username if by else None)
    with translation.override(language):
        title, text = wording.title(), wording.text()
    return NotificationView(
        id=row.number,
        at=timestamp(row.at),
        type=kind,
        game=row.game,
        recipient=players[row.account_id],
        title=title,
        text=text,
        seats=tuple(NotifiedSeat(s.seat, by_seat.get(s.seat), s.score) for s in details.seats),
        actor=None if actor is None else NotifiedActor(actor, by_seat.get(actor)),
        by=by,
        **{name: getattr(details, name) for name in _FACTS},
    )
