"""Prompts and their deadlines. The time is always passed in."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from dobon_project.times import Timestamp, timestamp

from .events import DeadlineChanged, PromptOpened
from .match import Change, Match


def open_prompt(match: Match, at: datetime) -> Change:
    match = _wind(replace(match, prompt_id=match.prompt_id + 1), at)
    opened = PromptOpened(match.prompt_id, match.prompt_kind, match.waiting_on, deadline_of(match))
    return match, (opened,)


def follow_attendance(match: Match, at: datetime) -> Change:
    """Stop the clock when every remaining player is away; start it afresh when one is back."""
    statuses = {seat.status for seat in match.players}
    if match.paused_at and "active" in statuses:
        match = _wind(replace(match, paused_at=None), at)
    elif not match.paused_at and "away" in statuses and "active" not in statuses:
        match = _wind(replace(match, paused_at=at), at)
    else:
        return match, ()
    return match, (DeadlineChanged(match.prompt_id, deadline_of(match)),)


def due_at(match: Match) -> datetime | None:
    """When the game next moves by itself."""
    if match.status != "playing" or match.opened_at is None:
        return None
    if match.paused_at:
        return match.paused_at + match.setup.tempo.patience
    if is_bots_turn(match):
        return match.opened_at + match.setup.tempo.bot_pause
    return match.deadline


def is_due(match: Match, now: datetime) -> bool:
    due = due_at(match)
    return due is not None and due <= now


def is_bots_turn(match: Match) -> bool:
    return match.prompt_kind == "turn" and bool(match.seat(match.waiting_on[0]).played_by_bot)


def deadline_of(match: Match) -> Timestamp | None:
    return timestamp(match.deadline) if match.deadline else None


def _wind(match: Match, at: datetime) -> Match:
    deadline = None if match.paused_at else at + timedelta(seconds=_seconds_allowed(match))
    return replace(match, opened_at=at, deadline=deadline)


def _seconds_allowed(match: Match) -> int:
    match match.prompt_kind:
        case "turn" | "drawn":
            return match.setup.turn_seconds
        case "claim" | "counter":
            return match.setup.reaction_seconds
        case "break":
            return match.setup.break_seconds
