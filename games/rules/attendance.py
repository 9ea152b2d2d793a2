"""Players coming and going, and missing their deadlines."""

from datetime import datetime
from typing import Final

from msgspec.structs import replace

from .clock import follow_attendance
from .events import SeatChanged, TimedOut
from .match import Change, Match
from .moves import Illegal
from .progress import abandon, start
from .seats import Seat, SeatStatus
from .steps import after

MISSES_ALLOWED: Final = 2


def sit(match: Match, seat: Seat, at: datetime) -> Change:
    if seat.number not in match.free_seats:
        raise Illegal("game_full")
    match = match.with_seat(seat)
    seated = (SeatChanged(seat.number, "active"),)
    return (match, seated) if match.free_seats else after(seated, start(match, at))


def leave(match: Match, seat: Seat, at: datetime) -> Change:
    if match.status == "playing":
        return set_status(match, seat, "resigned", at)
    match = match.without_seat(seat.number)
    freed = (SeatChanged(seat.number, "free"),)
    return (match, freed) if match.players else after(freed, abandon(match))


def set_status(match: Match, seat: Seat, status: SeatStatus, at: datetime) -> Change:
    if seat.status == "resigned":
        raise Illegal("resigned")
    match = match.with_seat(replace(seat, status=status, missed_turns=0))
    return after((SeatChanged(seat.number, status),), follow_attendance(match, at))


def time_out(match: Match, seat: Seat) -> Change:
    if seat.number not in match.waiting_on:
        raise Illegal("not_your_turn")
    if match.prompt_kind == "turn":
        seat = replace(seat, missed_turns=seat.missed_turns + 1)
    elif match.prompt_kind != "drawn" and match.setup.pace == "correspondence":
        seat = _miss_window(seat)
    return match.with_seat(seat), (TimedOut(seat.number),)


def note_own_move(match: Match, seat: Seat, *, answers_window: bool) -> Match:
    missed_windows = 0 if answers_window else seat.missed_windows
    return match.with_seat(replace(seat, missed_turns=0, missed_windows=missed_windows))


def has_gone(seat: Seat) -> bool:
    return seat.missed_turns >= MISSES_ALLOWED


def _miss_window(seat: Seat) -> Seat:
    """Each missed window holds a slow game up for hours, so the seat stops being asked."""
    if seat.missed_windows + 1 < MISSES_ALLOWED:
        return replace(seat, missed_windows=seat.missed_windows + 1)
    return replace(seat, missed_windows=0, orders=replace(seat.orders, claims="auto"))
