"""The actions that can change a match. A game's setup and its log of actions can rebuild it."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias
from uuid import UUID

from msgspec import Meta, Struct

from games.rules.events import Event
from games.rules.moves import Move

from .orders import Orders
from .seats import BotLevel

# Who or what took an action. "order" is a player's standing order.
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
    """A player left. Before the game starts this frees the seat, and afterwards it resigns it."""

    seat: int


class Unseat(_Action, frozen=True, tag="unseat"):
    """A seat is freed before the start. Unlike `leave`, this never abandons an empty table."""

    seat: int


class EndEarly(_Action, frozen=True, tag="end_early"):
    """The last player who has not resigned ends the game after this round, as its winner."""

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
    """The game clock starts afresh: after an outage, or for a table that opens with no player."""


class Abandon(_Action, frozen=True, tag="abandon"):
    pass


Action: TypeAlias = (
    Sit
    | SeatBot
    | Leave
    | Unseat
    | EndEarly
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
