"""Telling a game's subscribers and players about new entries of its log."""

from collections.abc import Sequence
from typing import TypeAlias
from uuid import UUID

from msgspec.structs import replace

from accounts.models import NotificationType
from accounts.services.notifications.details import Details, NewNotification
from accounts.services.notifications.payload import account_topic
from dobon_project.core.realtime.announce import announce
from games.models import Game
from games.rules.events import (
    DeadlineChanged,
    GameEnded,
    GameStarted,
    PromptOpened,
    RoundEnded,
    SeatChanged,
)
from games.rules.match.actions import Entry
from games.rules.match.clock import has_actions_left
from games.rules.match.seats import Seat
from games.rules.match.state import Match
from games.selectors.notifications import (
    addressed_to,
    game_details,
    game_end_details,
    prompt_details,
    round_end_details,
)
from games.selectors.turns import follows_own_draw, players_waited_on
from games.selectors.updates import batch_from_entries, game_topic

Recipients: TypeAlias = Sequence[NewNotification]


def notifications_for(game: Game, entries: Sequence[Entry]) -> Recipients:
    """The notifications that `entries` cause, in the order of their events.

    A live game stores only its start and end, and the account's stream derives its `your_move`: see
    `live_turn_notifications`. The last round has no `round_ended`, as `game_ended` has its result.
    """
    match, events = game.match, [event for entry in entries for event in entry.events]
    is_correspondence = match.setup.pace == "correspondence"
    final_result = match.last_result if match.outcome else None
    notifications: list[NewNotification] = []

    def tell(
        seats: Sequence[Seat], type: NotificationType, details: Details, also: UUID | None = None
    ) -> None:
        accounts = dict.fromkeys(filter(None, [*(seat.account for seat in seats), also]))
        notifications.extend(addressed_to(list(accounts), type, match, details))

    for index, event in enumerate(events):
        match event:
            case GameStarted():
                tell(match.seats, "game_started", game_details(match))
            case RoundEnded(result) if is_correspondence and result != final_result:
                tell(match.seats, "round_ended", round_end_details(match, events, index))
            case SeatChanged(seat, "away") if is_correspondence:
                tell([match.seat(seat)], "marked_away", game_details(match))
            case SeatChanged(_, "resigned") if match.last_player and not match.outcome:
                tell([match.last_player], "others_resigned", game_details(match))
            case GameEnded():
                tell(match.seats, "game_ended", game_end_details(match, events), game.organiser_id)
    if is_correspondence and (to_move := _newly_to_move(match, entries)):
        notifications += addressed_to(to_move, "your_move", match, prompt_details(match, events))
    return notifications


def with_name(game: Game, notifications: Recipients) -> Recipients:
    """Add the game's name. The details are made from its `Match`, which does not know it."""
    if not game.name:
        return notifications
    return [each._replace(details=replace(each.details, name=game.name)) for each in notifications]


def announce_change(game: Game, entries: Sequence[Entry], notified: Recipients) -> None:
    """Wake the streams of the game, and of the accounts that were notified or must now move.

    This process's streams are given the events, so that they need not read them back.
    """
    if any(entry.events for entry in entries):
        announce(game_topic(game.id), game.match.seq, batch_from_entries(game, entries))
    for account in {*_newly_to_move(game.match, entries), *(each.account_id for each in notified)}:
        announce(account_topic(account))


def _event_types(entries: Sequence[Entry]) -> set[type]:
    return {type(event) for entry in entries for event in entry.events}


def _newly_to_move(match: Match, entries: Sequence[Entry]) -> list[UUID]:
    """The accounts to tell that it is their move, if these entries started a prompt's clock.

    Only the prompt that is still open counts: orders and bots have answered any before it. A player
    on vacation is told when their clock restarts. Nobody is told of the prompt that is the reply to
    their own draw, or of one that a bot or an order is about to answer.
    """
    event_types = _event_types(entries)
    is_reply = PromptOpened in event_types and follows_own_draw(match)
    if not match.deadline or is_reply or has_actions_left(match):
        return []
    if event_types & {PromptOpened, DeadlineChanged}:
        return players_waited_on(match)
    return _back_during_break(match, entries) if match.prompt_kind == "break" else []


def _back_during_break(match: Match, entries: Sequence[Entry]) -> list[UUID]:
    """The accounts that have just returned, and that a break already under way now waits on."""
    events = (event for entry in entries for event in entry.events)
    changed = {match.seat(event.seat).account for event in events if isinstance(event, SeatChanged)}
    return [account for account in players_waited_on(match) if account in changed]
