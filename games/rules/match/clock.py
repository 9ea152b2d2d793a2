"""Prompts and their deadlines. The time is always passed in."""

from datetime import datetime, timedelta
from typing import Final

from msgspec.structs import replace

from games.rules.events import DeadlineChanged, PromptOpened
from games.rules.timestamps import Timestamp, timestamp

from .state import Change, Match

# Room for the sweep, the queue, and ten tables that all think at once.
THINKING_PAUSE: Final = timedelta(seconds=1.5)


def open_prompt(match: Match, at: datetime) -> Change:
    match = _start_clock(replace(match, prompt_id=match.prompt_id + 1), at, time_allowed(match))
    opened = PromptOpened(match.prompt_id, match.prompt_kind, match.waiting_on, deadline_of(match))
    return match, (opened,)


def sync_clock(match: Match, at: datetime) -> Change:
    """Stop or start the clock after a seat's status has changed.

    It is paused while every remaining player is away, and then starts afresh. It is held while
    it waits on a player on vacation, and then runs on with the time that was left.
    """
    if match.status != "playing":
        return match, ()
    statuses = {seat.status for seat in match.players} - {"resigned"}
    paused = statuses == {"away"} if statuses else match.paused_at is not None
    if (paused, _waits_on_vacation(match)) == (
        match.paused_at is not None,
        match.banked is not None,
    ):
        return match, ()
    left = match.deadline - at if match.deadline else match.banked or time_allowed(match)
    return _restart_clock(replace(match, paused_at=at if paused else None), at, left)


def restart(match: Match, at: datetime) -> Change:
    """Give back the whole of the wait: for a move, for the table to fill, or for a return."""
    if match.status == "waiting":
        return replace(match, opened_at=at), ()
    match = replace(match, paused_at=at if match.paused_at else None)
    return _restart_clock(match, at, match.banked or time_allowed(match))


def due_at(match: Match) -> datetime | None:
    """When the game next moves by itself."""
    if match.outcome:
        return None
    moments = (prompt_due_at(match), *(seat.vacation_until for seat in match.seats))
    return min((moment for moment in moments if moment), default=None)


def prompt_due_at(match: Match) -> datetime | None:
    if match.outcome or match.opened_at is None:
        return None
    if match.status == "waiting":
        return match.opened_at + match.setup.pace_defaults.time_to_fill
    if match.paused_at:
        return match.paused_at + match.setup.pace_defaults.max_pause
    if is_bots_turn(match):
        return match.opened_at + _bot_pause(match)
    return match.deadline


def reminder_at(match: Match) -> datetime | None:
    """When a correspondence deadline is near: with a quarter of its time left."""
    if match.deadline is None or match.setup.pace != "correspondence":
        return None
    return match.deadline - time_allowed(match) / 4


def is_due(moment: datetime | None, now: datetime) -> bool:
    return moment is not None and moment <= now


def is_bots_turn(match: Match) -> bool:
    """Whether the game waits only for a bot's pause to end."""
    if match.paused_at:
        return False
    is_turn = match.prompt_kind == "turn"
    return (is_turn and bool(match.seat(match.waiting_on[0]).played_by_bot)) or awaits_plan(match)


def awaits_plan(match: Match) -> bool:
    """Whether a `hard` bot has a choice to think over. This looks at nothing that is hidden,
    so the pause tells nothing of its cards."""
    round = match.live_round
    if round is None or match.paused_at or match.closing:
        return False
    may_play = round.phase == "turn" or (round.phase == "drawn" and round.may_play_drawn)
    return may_play and match.seat(round.waiting_on[0]).bot_level == "hard"


def deadline_of(match: Match) -> Timestamp | None:
    return timestamp(match.deadline) if match.deadline else None


def time_allowed(match: Match) -> timedelta:
    match match.prompt_kind:
        case "turn" | "drawn":
            return timedelta(seconds=match.setup.turn_seconds)
        case "claim" | "counter":
            return timedelta(seconds=match.setup.reaction_seconds)
        case "break":
            return timedelta(seconds=match.setup.break_seconds)


def _bot_pause(match: Match) -> timedelta:
    if awaits_plan(match):
        return min(THINKING_PAUSE, time_allowed(match) * 0.9)
    return match.setup.pace_defaults.bot_pause


def _restart_clock(match: Match, at: datetime, left: timedelta) -> Change:
    restarted = _start_clock(match, at, left)
    changed = restarted.deadline != match.deadline
    return restarted, (
        DeadlineChanged(restarted.prompt_id, deadline_of(restarted)),
    ) if changed else ()


def _start_clock(match: Match, at: datetime, left: timedelta) -> Match:
    held = _waits_on_vacation(match)
    deadline = None if match.paused_at or held else at + left
    return replace(match, opened_at=at, deadline=deadline, banked=left if held else None)


def _waits_on_vacation(match: Match) -> bool:
    """Only by a turn: a window is answered for a player on vacation."""
    is_turn = match.prompt_kind in ("turn", "drawn")
    return is_turn and match.seat(match.waiting_on[0]).status == "vacation"
