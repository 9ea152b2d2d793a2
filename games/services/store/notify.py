"""Telling a game's subscribers and players about new entries of its log."""

from collections.abc import Sequence
from uuid import UUID

from accounts.models import NotificationType
from accounts.services.notifications.notify import notify
from accounts.services.notifications.payload import account_topic
from dobon_project.core.realtime.publish import cache_payload
from games.models import Game
from games.rules.events import DeadlineChanged, GameEnded, GameStarted, PromptOpened
from games.rules.match.actions import Entry
from games.rules.match.state import Match
from games.selectors.turns import players_waited_on
from games.selectors.updates import batch_from_entries, game_topic


def topics_to_publish(game: Game, entries: Sequence[Entry]) -> list[str]:
    """The topics to publish for `entries`: the game's, and those of players who must now move.

    Where it can, this also caches the event batch and puts its key after the game's topic, so that
    this process's streams need not read the events back.
    """
    if not (event_types := _event_types(entries)):
        return []
    topics = [game_topic(game.id)]
    if batch := batch_from_entries(game, entries):
        topics.append(cache_payload(batch))
    return [*topics, *map(account_topic, _newly_to_move(game.match, event_types))]


def notify_players(game: Game, entries: Sequence[Entry]) -> None:
    """Store the `game_started`, `game_ended` and `your_move` notifications for `entries`.

    `your_move` is stored only in correspondence games. In live games the account's stream derives
    it from the game: see `live_turn_notifications`.
    """
    match, event_types = game.match, _event_types(entries)
    notifications: list[tuple[UUID, NotificationType]] = []
    players = [seat.account for seat in match.players if seat.account]
    if GameStarted in event_types:
        notifications += ((account, "game_started") for account in players)
    if GameEnded in event_types:
        notifications += ((account, "game_ended") for account in players)
    if match.setup.pace == "correspondence":
        notifications += ((account, "your_move") for account in _newly_to_move(match, event_types))
    notify(notifications, game=game.id, at=entries[-1].at)


def _event_types(entries: Sequence[Entry]) -> set[type]:
    return {type(event) for entry in entries for event in entry.events}


def _newly_to_move(match: Match, event_types: set[type]) -> list[UUID]:
    """The accounts to tell that it is their move, if these events started a prompt's clock.

    Only the prompt that is still open counts: orders and bots have answered any before it. A player
    on vacation is told when their clock restarts. Nobody is told of a `drawn` prompt, because it is
    the reply to the player's own move.
    """
    clock_started = event_types & {PromptOpened, DeadlineChanged} and match.deadline
    return players_waited_on(match) if clock_started and match.prompt_kind != "drawn" else []
