"""Everything that can change a game. The log is a list of these, and replay needs no more."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias
from uuid import UUID

from msgspec import Meta, Struct

from games.rules.events import Event
from games.rules.moves import Move

from .seats import BotLevel, Orders

Actor: TypeAlias = Literal["player", "order", "bot", "clock", "operator"]


class _Action(Struct, frozen=True, tag_field="type"):
    pass


class Sit(_Action, frozen=True, tag="sit"):
    seat: int
    account: UUID
    orders: Orders


class SeatBot(_Action, frozen=True, tag="seat_bot"):
    seat: int
    level: BotLevel


class Leave(_Action, frozen=True, tag="leave"):
    """Frees the seat before the start; resigns it after."""

    seat: int


class StepAway(_Action, frozen=True, tag="step_away"):
    seat: int


class ComeBack(_Action, frozen=True, tag="come_back"):
    seat: int


class GoOnVacation(_Action, frozen=True, tag="go_on_vacation"):
    seat: int
    until: Annotated[datetime, Meta(tz=True)]


class GiveOrders(_Action, frozen=True, tag="give_orders"):
    seat: int
    orders: Orders


class Deal(_Action, frozen=True, tag="deal"):
    seed: str


class MakeMove(_Action, frozen=True, tag="move"):
    seat: int
    move: Move


class TimeOut(_Action, frozen=True, tag="time_out"):
    """A seat missed its deadline. The move made for it is the next entry."""

    seat: int


class RestartClock(_Action, frozen=True, tag="restart_clock"):
    """The time ran out in an outage, so it starts afresh."""


class Abandon(_Action, frozen=True, tag="abandon"):
    pass


Action: TypeAlias = (
    Sit
    | SeatBot
    | Leave
    | StepAway
    | ComeBack
    | GoOnVacation
    | GiveOrders
    | Deal
    | MakeMove
    | TimeOut
    | RestartClock
    | Abandon
)


class Entry(Struct, frozen=True):
    """One line of the log: an accepted action and the events that it caused."""

    at: datetime
    by: Actor
    action: Action
    events: tuple[Event, ...]
