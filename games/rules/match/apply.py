"""Applies one action to a match. Live play and replay both use this module."""

from datetime import datetime

from msgspec.structs import replace

from games.rules.moves import IllegalAction
from games.rules.timestamps import timestamp

from . import attendance, clock, lifecycle
from .actions import (
    Abandon,
    Action,
    Actor,
    ComeBack,
    Deal,
    EndEarly,
    Entry,
    GiveOrders,
    GoOnVacation,
    Leave,
    MakeMove,
    RestartClock,
    SeatBot,
    Sit,
    StepAway,
    TimeOut,
    Unseat,
)
from .plans import drop_spoilt_plans
from .seats import Seat
from .state import Change, Match


def apply_action(match: Match, action: Action, by: Actor, at: datetime) -> tuple[Match, Entry]:
    """Return the match after the action, and the action's log entry. Raises `IllegalAction`."""
    if match.outcome:
        raise IllegalAction("game_not_playing")
    after, events = _dispatch(match, action, by, at)
    moment = timestamp(at)
    stamped = tuple(replace(e, seq=seq, at=moment) for seq, e in enumerate(events, match.seq + 1))
    after = drop_spoilt_plans(match, replace(after, seq=match.seq + len(events)), events)
    return after, Entry(at, by, action, stamped)


def _dispatch(match: Match, action: Action, by: Actor, at: datetime) -> Change:
    match action:
        case Sit(seat, account, orders):
            return attendance.sit(match, Seat(number=seat, account=account, orders=orders), at)
        case SeatBot(seat, level):
            return attendance.sit(match, Seat(number=seat, bot_level=level), at)
        case Leave(seat):
            return attendance.leave(match, match.seat(seat), at)
        case Unseat(seat):
            return attendance.unseat(match, match.seat(seat))
        case EndEarly(seat):
            return lifecycle.end_early(match, seat)
        case StepAway(seat):
            return attendance.set_status(match, match.seat(seat), "away", at)
        case ComeBack(seat):
            return attendance.set_status(match, match.seat(seat), "active", at)
        case GoOnVacation(seat, until):
            return attendance.set_status(match, match.seat(seat), "vacation", at, until)
        case GiveOrders(seat, orders):
            return match.with_seat(match.seat(seat).with_orders(orders)), ()
        case TimeOut(seat):
            return attendance.time_out(match, match.seat(seat))
        case RestartClock():
            return clock.restart(match, at)
        case Deal(seed):
            return lifecycle.deal_round(match, seed, at)
        case MakeMove(seat, move):
            match = attendance.count_move(match, match.seat(seat), move, by)
            return lifecycle.play_move(match, seat, move, at)
        case Abandon():
            return lifecycle.abandon(match)
