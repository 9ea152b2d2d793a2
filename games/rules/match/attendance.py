"""Players joining, leaving, going away and coming back, and missing their deadlines."""

from datetime import datetime
from typing import Final

from msgspec.structs import replace

from games.rules.events import SeatChanged, TimedOut
from games.rules.moves import IllegalAction, Move
from games.rules.round.transitions import prepend_events

from .actions import Actor
from .auto_moves import note_order_move
from .clock import sync_clock
from .lifecycle import abandon, start_game
from .seats import Seat, SeatStatus
from .state import Change, Match

# After this many missed turns in a row, a seat is marked away. After this many missed windows in a
# correspondence game, it is switched to `claims: auto`.
MISS_LIMIT: Final = 2


def sit(match: Match, seat: Seat, at: datetime) -> Change:
    if seat.number not in match.free_seats:
        raise IllegalAction("game_full")
    match = replace(match.with_seat(seat), opened_at=at)
    seated = (SeatChanged(seat.number, "active"),)
    return (match, seated) if match.free_seats else prepend_events(seated, start_game(match, at))


def leave(match: Match, seat: Seat, at: datetime) -> Change:
    if match.status == "playing":
        return set_status(match, seat, "resigned", at)
    match, freed = unseat(match, seat)
    return (match, freed) if match.players else prepend_events(freed, abandon(match))


def unseat(match: Match, seat: Seat) -> Change:
    if match.status != "waiting":
        raise IllegalAction("game_started")
    return match.without_seat(seat.number), (SeatChanged(seat.number, "free"),)


def set_status(
    match: Match, seat: Seat, status: SeatStatus, at: datetime, until: datetime | None = None
) -> Change:
    if seat.status == "resigned":
        raise IllegalAction("resigned")
    # Only going away clears the count, so that a short vacation cannot erase missed turns.
    missed = 0 if status == "away" else seat.missed_turns
    match = match.with_seat(replace(seat, status=status, missed_turns=missed, vacation_until=until))
    return prepend_events((SeatChanged(seat.number, status),), sync_clock(match, at))


def time_out(match: Match, seat: Seat) -> Change:
    """Count a missed deadline against the seat. The move made for it is a separate action."""
    if not (match.live_round and seat.number in match.waiting_on):  # a break times nobody out
        raise IllegalAction("not_your_turn")
    if match.prompt_kind == "turn":
        seat = replace(seat, missed_turns=seat.missed_turns + 1)
    elif match.drew_by_order:  # the player has not been to this turn at all
        left = seat.turns_left_to_others + 1
        seat = replace(seat, missed_turns=seat.missed_turns + 1, turns_left_to_others=left)
    elif match.prompt_kind != "drawn" and match.setup.pace == "correspondence":
        seat = _miss_window(seat)
    return match.with_seat(seat), (TimedOut(seat.number),)


def count_move(match: Match, seat: Seat, move: Move, by: Actor) -> Match:
    """Update the seat's counts of turns and misses, and its record of what its orders did."""
    # Turns that bots take to finish an abandoned game do not count against the player.
    if move.type in ("play", "draw") and match.prompt_kind == "turn" and not match.closing:
        left = seat.turns_left_to_others + (by not in ("player", "order"))
        seat = replace(seat, turns=seat.turns + 1, turns_left_to_others=left)
    if by == "order":
        seat = note_order_move(match, seat, move)
    elif by == "player" and move.type == "reach":
        seat = replace(seat, missed_turns=0)
    elif by == "player":
        windows = 0 if match.prompt_kind in ("claim", "counter") else seat.missed_windows
        seat = replace(
            seat, missed_turns=0, missed_windows=windows, order_moves=(), dropped_plan=None
        )
    return match.with_seat(seat)


def missed_too_many(seat: Seat) -> bool:
    return seat.missed_turns >= MISS_LIMIT


def _miss_window(seat: Seat) -> Seat:
    """Count a missed window, and at the limit switch the seat to `claims: auto`.

    Each missed window delays a correspondence game by hours, so the game stops waiting for the
    seat.
    """
    if seat.missed_windows + 1 < MISS_LIMIT:
        return replace(seat, missed_windows=seat.missed_windows + 1)
    return replace(seat, missed_windows=0, orders=replace(seat.orders, claims="auto"))
