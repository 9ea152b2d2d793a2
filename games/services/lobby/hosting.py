"""What a host does before the start: adding and removing bots, removing players, and cancelling."""

from uuid import UUID

from accounts.models import Account
from dobon_project.core.api.problems import Problem
from games.models import Game
from games.problems import NOT_AT_TABLE, NOT_CREATOR, NOT_SEATED
from games.rules.match.actions import Abandon, SeatBot, Unseat
from games.rules.match.seats import BotLevel, Seat
from games.rules.match.state import Match
from games.rules.moves import IllegalAction
from games.selectors.lobby.powers import Powers, powers_of
from games.selectors.notifications import addressed_to, done_by
from games.services.store.change import change_game
from games.services.store.draft import Draft
from games.services.store.idempotency import IdempotentRequest, change_game_once

from .invitations import close_invitation, unheld_seats
from .seats import fill_seats, give_up_seat


def add_bot(
    *,
    game_id: UUID,
    account: Account,
    level: BotLevel,
    idempotency: IdempotentRequest | None = None,
) -> Game:
    """Seat a bot in the last free seat. A held seat is not free, and nor is a table's only one."""

    def seat_bot(draft: Draft) -> None:
        match, powers = draft.referee.match, powers_of(account, draft.game)
        _require(powers, allowed=powers.fill_seats)
        if not unheld_seats(draft) or (len(match.free_seats) == 1 and not match.players):
            raise IllegalAction("game_full")
        fill_seats(draft, SeatBot(match.free_seats[-1], level))

    return change_game_once(game_id, seat_bot, account, idempotency)


def remove_bot(*, game_id: UUID, account: Account, seat: int) -> Game:
    def remove(draft: Draft) -> None:
        match, powers = draft.referee.match, powers_of(account, draft.game)
        _require(powers, allowed=powers.fill_seats)
        _check_waiting(match)
        if not any(each.number == seat and each.bot_level for each in match.seats):
            raise Problem(NOT_AT_TABLE)
        draft.referee.act(Unseat(seat))

    return change_game(game_id, remove, account)


def remove_player(*, game_id: UUID, account: Account, player: Account | None) -> Game:
    """The player is named, and not their seat, which someone else may have taken meanwhile."""

    def remove(draft: Draft) -> None:
        match, powers = draft.referee.match, powers_of(account, draft.game)
        _require(powers, allowed=powers.host)
        _check_waiting(match)
        if not (player and (seat := match.seat_of(player.id))):
            raise Problem(NOT_AT_TABLE)
        if player == account:
            give_up_seat(draft, seat)
        else:
            unseat_player(draft, seat, player, host=account)

    return change_game(game_id, remove, account)


def cancel_table(
    *, game_id: UUID, account: Account, idempotency: IdempotentRequest | None = None
) -> Game:
    def cancel(draft: Draft) -> None:
        powers = powers_of(account, draft.game)
        _require(powers, allowed=powers.host)
        _check_waiting(draft.referee.match)
        draft.referee.act(Abandon())

    return change_game_once(game_id, cancel, account, idempotency)


def unseat_player(draft: Draft, seat: Seat, player: Account, *, host: Account) -> None:
    """Free the player's seat, keep them from coming back, and tell them."""
    draft.referee.act(Unseat(seat.number))
    close_invitation(draft, player, "removed")
    match = draft.referee.match
    details = done_by(match, host.id)
    draft.notifications += addressed_to([player.id], "removed_from_game", match, details)


def _require(powers: Powers, *, allowed: bool) -> None:
    if not allowed:
        raise Problem(NOT_CREATOR if powers.invite else NOT_SEATED)


def _check_waiting(match: Match) -> None:
    if match.status != "waiting":
        raise IllegalAction("game_not_playing" if match.outcome else "game_started")
