"""Taking a seat, and giving it up."""

from collections.abc import Mapping
from functools import partial
from typing import Any
from uuid import UUID

from msgspec.structs import replace

from accounts.models import Account
from dobon_project.core.api.problems import Problem
from games.models import Game
from games.problems import NOT_ADMITTED
from games.referee import MAX_ACTIONS, Referee
from games.rules.match.actions import EndEarly, Leave, SeatBot, Sit, Unseat
from games.rules.match.seats import Seat
from games.rules.match.setup import Setup
from games.rules.moves import IllegalAction
from games.selectors.clubs import current_season_number
from games.selectors.lobby.powers import powers_of
from games.selectors.vacations import vacation_end
from games.services.store.draft import Draft
from games.services.store.idempotency import IdempotentRequest, change_game_once

from .admission import check_admitted, check_can_join
from .default_orders import default_orders
from .invitations import accept_invitation, unheld_seats
from .queue import withdraw_live_tickets


def join_game(
    *,
    game_id: UUID,
    account: Account,
    orders: Mapping[str, Any],
    skip_invitation: bool = False,
    idempotency: IdempotentRequest | None = None,
) -> Game:
    """Seat the account in the lowest free seat, or bring it back to its own if it is away.

    Joining twice is harmless. With `skip_invitation`, a private game admits an account that has no
    invitation, and records one so that the account can see the game.
    """

    def join(draft: Draft) -> None:
        game, match = draft.game, draft.referee.match
        if match.outcome:
            raise IllegalAction("game_not_playing")
        if seat := match.seat_of(account.id):
            _come_back(draft.referee, account, seat, orders)
            return
        invitation = game.invitations.filter(account=account).first()
        if invitation and invitation.closed == "removed" and not powers_of(account, game).host:
            raise Problem(NOT_ADMITTED)
        if not (unheld_seats(draft) or account.id in game.held_for):
            raise IllegalAction("game_full")
        draft.lobby_steps += [
            partial(check_can_join, account, match.setup.pace),
            partial(check_admitted, account, game),
        ]
        if invitation or skip_invitation:
            accept_invitation(draft, account)
        fill_seats(draft, sit_action(match.setup, match.free_seats[0], account, orders))

    return change_game_once(game_id, join, account, idempotency, admits=skip_invitation)


def leave_game(
    *,
    game_id: UUID,
    account: Account,
    resign: bool = True,
    max_actions: int = MAX_ACTIONS,
    idempotency: IdempotentRequest | None = None,
) -> Game:
    """Free the account's seat or, if the game has started, `resign`. Resigning twice is harmless.

    If no player is left, bots finish the round. A worker does what remains after `max_actions`.
    """

    def leave(draft: Draft) -> None:
        seat, status = draft.seat_of(account), draft.referee.match.status
        if status == "waiting":
            give_up_seat(draft, seat)
        elif status == "playing" and not resign:
            raise IllegalAction("game_started")
        elif seat.status != "resigned":
            draft.referee.max_actions = max_actions
            draft.referee.act(Leave(seat.number))

    return change_game_once(game_id, leave, account, idempotency)


def end_game_early(
    *, game_id: UUID, account: Account, idempotency: IdempotentRequest | None = None
) -> Game:
    """End the game after this round, for the last player left. Asking twice is harmless."""

    def end(draft: Draft) -> None:
        seat = draft.seat_of(account)
        if draft.referee.match.ending_seat != seat.number:
            draft.referee.act(EndEarly(seat.number))

    return change_game_once(game_id, end, account, idempotency)


def fill_seats(draft: Draft, *seating: Sit | SeatBot) -> None:
    """Seat players and bots. The last seat starts the game, which fixes a club game's season.

    A person can play only one live game at a time, so this withdraws their request for another.
    """
    for action in seating:
        draft.referee.act(action)
    match = draft.referee.match
    if match.status == "waiting":
        busy = [action.account for action in seating if isinstance(action, Sit)]
    else:
        busy = [seat.account for seat in match.seats if seat.account]
        if draft.game.club_id:
            draft.columns["season"] = current_season_number(draft.game.club_id)
    if busy and match.setup.pace == "live":
        draft.lobby_steps.append(partial(withdraw_live_tickets, busy))


def give_up_seat(draft: Draft, seat: Seat) -> None:
    """Free a seat before the start. An organiser's table stays open when its last player goes."""
    draft.referee.act(Unseat(seat.number) if draft.game.organiser_id else Leave(seat.number))


def sit_action(setup: Setup, seat: int, account: Account, orders: Mapping[str, Any]) -> Sit:
    """The action that seats an account, with `orders` laid over its default orders."""
    return Sit(seat, account.id, replace(default_orders(account, setup.pace), **orders))


def _come_back(referee: Referee, account: Account, seat: Seat, orders: Mapping[str, Any]) -> None:
    """Rejoin a seat: apply any new orders, and take the seat back from its stand-in bot."""
    if orders:
        referee.give_orders(seat, orders)
    if seat.played_by_bot and not referee.match.outcome:
        referee.set_presence(seat.number, vacation_end(account, referee.match))
