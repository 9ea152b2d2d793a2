"""Making a player's move."""

from typing import Final
from uuid import UUID

from msgspec.structs import replace

from accounts.models import Account
from games.models import Game
from games.rules.cards import JOKERS, is_joker
from games.rules.match.state import Match
from games.rules.moves import Move
from games.services.store.idempotency import IdempotentRequest
from games.services.store.locking import locked_game

# Stands for a card in a request, when the client does not care which of the two Jokers it is.
EITHER_JOKER: Final = "joker"


def make_move(
    *,
    game_id: UUID,
    account: Account,
    move: Move,
    prompt: int | None = None,
    reach: bool = False,
    idempotency: IdempotentRequest | None = None,
) -> Game:
    """Check and commit the account's move, with the automatic actions that follow from it.

    If `prompt` is given, the move is refused unless that prompt is still open. With `reach`, the
    seat also declares reach if its hand then allows it. A repeat of an accepted request changes
    nothing, and returns the game as it is now.
    """
    with locked_game(game_id, account) as locked:
        # The game is locked, so a concurrent copy has either committed its key or been refused.
        if idempotency and idempotency.is_duplicate():
            return locked.game
        seat = locked.seat_of(account).number
        move = _resolve_joker(locked.referee.match, seat, move)
        locked.referee.check_move(seat, move, prompt)
        if idempotency:
            idempotency.record(game_id)
        locked.referee.move(seat, move, reach=reach)
        return locked.game


def _resolve_joker(match: Match, seat: int, move: Move) -> Move:
    """Replace `EITHER_JOKER` with a Joker that the seat holds, or with any if it holds none."""
    if move.card != EITHER_JOKER:
        return move
    hand = match.round.hands[seat] if match.round else ()
    return replace(move, card=next(filter(is_joker, hand), JOKERS[0]))
