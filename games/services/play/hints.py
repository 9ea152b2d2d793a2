"""Advice for a player whose opponents are all the server's bots."""

from random import Random
from uuid import UUID

from msgspec import Struct

from accounts.models import Account
from dobon_project.core.api.problems import Problem
from games.bots.hints import CardRisk, card_risks, suggestion
from games.problems import HINT_NOT_ALLOWED, NOT_SEATED
from games.rules.projection.build import as_offered
from games.rules.projection.types import LegalMove
from games.selectors.positions import position_in
from games.services.store.current import current_game
from games.services.store.locking import Refused


class Hint(Struct, frozen=True):
    """`move` is an entry of `you.legal` at `prompt`. `cards` are those that can be played."""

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
    if not (match.round and match.legal_moves(seat)):
        raise Refused(match.bar(seat) or "not_your_turn", game)
    position, prompt = position_in(game, seat), match.prompt_id
    rng = Random(f"{game.id}:{prompt}")  # so that asking again gives the same answer
    move = as_offered(match.round, seat, suggestion(position, rng), prompt)
    return Hint(prompt, move, card_risks(position, rng))
