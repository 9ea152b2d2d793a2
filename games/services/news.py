"""Who hears that a game has changed: its streams, and the accounts that should know."""

from collections.abc import Sequence
from uuid import UUID

from accounts.models import NotificationType
from accounts.services.notifications import NotificationView, account_topic, notify
from dobon_project.live.topics import announce
from dobon_project.times import timestamp
from games.models import Game, Seat
from games.rules.actions import Entry
from games.rules.events import DeadlineChanged, GameEnded, GameStarted, PromptOpened
from games.rules.match import Match

from .faults import readable
from .queries import WAITING_ON_SEAT


def game_topic(game_id: UUID) -> str:
    return f"game:{game_id}"


def spread_news(game: Game, entries: Sequence[Entry]) -> None:
    match, happened = game.match, {type(event) for entry in entries for event in entry.events}
    if not happened:
        return
    news: list[tuple[UUID, NotificationType]] = []
    players = [seat.account for seat in match.players if seat.account]
    if GameStarted in happened:
        news += ((account, "game_started") for account in players)
    if GameEnded in happened:
        news += ((account, "game_ended") for account in players)
    # Only the prompt that is still open: orders and bots have settled any before it.
    # While a vacation holds its clock, it waits to be news until that runs again.
    asks = happened & {PromptOpened, DeadlineChanged} and match.deadline
    to_move = _to_move(match) if asks else []
    if match.setup.pace == "correspondence":
        news += ((account, "your_move") for account in to_move)
    notify(news, game=game.id, at=entries[-1].at)
    announce(game_topic(game.id), *map(account_topic, to_move))


def live_moves_due(account_id: UUID) -> dict[tuple[UUID, int], NotificationView]:
    """A `your_move` for each live game that waits on the account now, by game and prompt."""
    seats = Seat.objects.filter(WAITING_ON_SEAT, account=account_id, game__pace="live")
    games = readable(seat.game for seat in seats.select_related("game"))
    return {
        (game.id, game.match.prompt_id): NotificationView(None, timestamp(at), "your_move", game.id)
        for game in games
        if account_id in players_waited_on(game.match) and (at := game.match.opened_at)
    }


def players_waited_on(match: Match) -> list[UUID]:
    seats = map(match.seat, match.waiting_on)
    return [seat.account for seat in seats if seat.account and not seat.played_by_bot]


def _to_move(match: Match) -> list[UUID]:
    """A `drawn` prompt is no news: it is the answer to the player's own move."""
    return [] if match.prompt_kind == "drawn" else players_waited_on(match)
