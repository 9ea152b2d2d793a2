"""Hints for a player whose opponents are all the server's bots."""

from random import Random
from uuid import UUID

from msgspec import Struct

from accounts.models import Account
from dobon_project.core.api.problems import Problem
from dobon_project.core.db.connections import release_connection
from games.bots.hints import CardRisk, card_risks, suggestion
from games.problems import HINT_NOT_ALLOWED, NOT_SEATED
from games.rules.moves import IllegalAction
from games.rules.projection.build import legal_move_view
from games.rules.projection.types import LegalMove, LegalReady
from games.selectors.positions import load_position
from games.services.store.change import ActionRejected
from games.services.store.current import current_game


class Hint(Struct, frozen=True):
    """A suggested move, and the risk of each card that can be played.

    `move` is one of the entries of `you.legal` for the prompt whose id is `prompt`.
    """

    prompt: int
    move: LegalMove
    cards: tuple[CardRisk, ...]


def hint_for(*, game_id: UUID, account: Account) -> Hint:
    game = current_game(game_id, account)
    match, seat = game.match, game.match.seat_number_of(account.id)
    if seat is None:
        raise Problem(NOT_SEATED)
    if len(match.players) > 1:
        raise Problem(HINT_NOT_ALLOWED)
    if not match.legal_moves(seat):
        raise ActionRejected(IllegalAction(match.why_cannot_move(seat) or "not_your_turn"), game)
    prompt = match.prompt_id
    if match.prompt_kind == "break":
        return Hint(prompt, LegalReady(prompt), ())
    position = load_position(game, seat)
    release_connection()  # the search is slow, and needs no database
    rng = Random(f"{game.id}:{prompt}")  # so that asking again gives the same answer
    move = legal_move_view(match, seat, suggestion(position, rng))
    return Hint(prompt, move, card_risks(position, match.levels, rng))
