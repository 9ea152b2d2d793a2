"""A seated player's moves."""

from typing import Final
from uuid import UUID

from msgspec.structs import replace

from accounts.models import Account
from games.models import Game
from games.rules.cards import JOKERS, is_joker
from games.rules.match.state import Match
from games.rules.moves import Move
from games.services.store.idempotency import Retry
from games.services.store.locking import at_table

EITHER_JOKER: Final = "joker"


def make_move(
    *,
    game_id: UUID,
    account: Account,
    move: Move,
    prompt: int | None = None,
    reach: bool = False,
    retry: Retry | None = None,
) -> Game:
    with at_table(game_id, account) as table:
        # Under the game's lock, so a concurrent copy has either committed its key or been refused.
        if retry and retry.was_accepted():
            return table.game
        seat = table.seat_of(account).number
        move = _name_joker(table.referee.match, seat, move)
        table.referee.check_move(seat, move, prompt)
        if retry:
            retry.accept(game_id)
        table.referee.move(seat, move, reach=reach)
        return table.game


def _name_joker(match: Match, seat: int, move: Move) -> Move:
    if move.card != EITHER_JOKER:
        return move
    hand = match.round.hands[seat] if match.round else ()
    return replace(move, card=next(filter(is_joker, hand), JOKERS[0]))
