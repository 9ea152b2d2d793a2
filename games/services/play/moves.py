"""Making a player's move."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final
from uuid import UUID

from msgspec.structs import replace

from accounts.models import Account
from dobon_project.core.db.statement import Precondition
from games.models import Game
from games.rules.cards import JOKERS, is_joker
from games.rules.match.state import Match
from games.rules.moves import Move
from games.selectors.vacations import vacation_end
from games.services.store.change import change_game
from games.services.store.current import current_game
from games.services.store.draft import Draft
from games.services.store.idempotency import AlreadyAccepted

# Stands for a card in a request, when the client does not care which of the two Jokers it is.
EITHER_JOKER: Final = "joker"


def make_move(
    *,
    game_id: UUID,
    account: Account,
    move: Move,
    prompt: int | None = None,
    reach: bool = False,
    preconditions: Sequence[Precondition] = (),
    received_at: datetime | None = None,
) -> Game:
    """Check and commit the account's move, with the automatic actions that follow from it.

    If `prompt` is given, the move is refused unless that prompt is still open. With `reach`, the
    seat also declares reach if its hand then allows it. A repeat of an accepted request, found by
    an idempotency key among the `preconditions`, changes nothing and returns the game as it is now.
    """

    def play(draft: Draft) -> None:
        draft.preconditions += preconditions
        match, seat = draft.referee.match, draft.seat_of(account)
        resolved = _resolve_joker(match, seat.number, move)
        until = vacation_end(account, match) if seat.status == "away" else None
        draft.referee.move(seat.number, resolved, prompt=prompt, reach=reach, vacation_until=until)

    try:
        return change_game(game_id, play, account, received_at=received_at)
    except AlreadyAccepted:
        return current_game(game_id, account)


def _resolve_joker(match: Match, seat: int, move: Move) -> Move:
    """Replace `EITHER_JOKER` with a Joker that the seat holds, or with any if it holds none."""
    if move.card != EITHER_JOKER:
        return move
    hand = match.round.hands[seat] if match.round else ()
    return replace(move, card=next(filter(is_joker, hand), JOKERS[0]))
