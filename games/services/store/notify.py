"""Telling a game's subscribers and players about new entries of its log."""

from collections.abc import Sequence
from typing import TypeAlias
from uuid import UUID

from accounts.models import NotificationType
from accounts.services.notifications.payload import account_topic
from dobon_project.core.realtime.announce import announce
from games.models import Game
from games.rules.events import DeadlineChanged, GameEnded, GameStarted, PromptOpened, SeatChanged
from games.rules.match.actions import Entry
from games.rules.match.state import Match
from games.selectors.turns import players_waited_on
from games.selectors.updates import batch_from_entries, game_topic

Recipients: TypeAlias = Sequence[tuple[UUID, NotificationType]]


def notifications_for(match: Match, entries: Sequence[Entry]) -> Recipients:
    """The `game_started`, `game_ended` and `your_move` notifications to store for `entries`.

    `your_move` is stored only in correspondence games. In live games the account's stream derives
    it from the game: see `live_turn_notifications`.
    """
    event_types = _event_types(entries)
    notifications: list[tuple[UUID, NotificationType]] = []
    if GameStarted in event_types:
        notifications += ((seat.account, "game_started") for seat in match.seats if seat.account)
    if GameEnded in event_types:
        notifications += ((seat.account, "game_ended") for seat in match.seats if seat.account)
    if match.setup.pace == "correspondence":
        notifications += ((account, "your_move") for account in _newly_to_move(match, entries))
    return notifications


def announce_change(game: Game, entries: Sequence[Entry], notified: Recipients) -> None:
    """Wake the streams of the game, and of the accounts that were notified or must now move.

    This process's streams are given the events, so that they need not read them back.
    """
    if any(entry.events for entry in entries):
        announce(game_topic(game.id), game.match.seq, batch_from_entries(game, entries))
    for account in {*_newly_to_move(game.match, entries), *(id for id, _ in notified)}:
        announce(account_topic(account))


def _event_types(entries: Sequence[Entry]) -> set[type]:
    return {type(event) for entry in entries for event in entry.events}


def _newly_to_move(match: Match, entries: Sequence[Entry]) -> list[UUID]:
    """The accounts to tell that it is their move, if these entries started a prompt's clock.

    Only the prompt that is still open counts: orders and bots have answered any before it. A player
    on vacation is told when their clock restarts. Nobody is told that a `drawn` prompt has opened,
    because it is the reply to their own move, or of a prompt that bots answer in a `closing` match.
    """
    event_types = _event_types(entries)
    follows_own_draw = PromptOpened in event_types and match.prompt_kind == "drawn"
    if not match.deadline or follows_own_draw or match.closing:
        return []
    if event_types & {PromptOpened, DeadlineChanged}:
        return players_waited_on(match)
    return _back_during_break(match, entries) if match.prompt_kind == "break" else []


def _back_during_break(match: Match, entries: Sequence[Entry]) -> list[UUID]:
    """The accounts that have just returned, and that a break already under way now waits on."""
    events = (event for entry in entries for event in entry.events)
    changed = {match.seat(event.seat).account for event in events if isinstance(event, SeatChanged)}
    return [account for account in players_waited_on(match) if account in changed]
