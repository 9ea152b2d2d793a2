"""Hints for a player: the move that `hard` would make, and the risk of each playable card."""

from random import Random

from msgspec import Struct

from games.rules.cards import Card
from games.rules.match.seats import Levels
from games.rules.moves import REACH, Move
from games.rules.projection.types import Position
from games.rules.round.hands import can_counter

from . import hard
from .helpers import legal_plays


class CardRisk(Struct, frozen=True):
    """The risk of playing a card.

    `risk` estimates, from 0 to 1, the chance that another seat could call the card. `can_counter`
    says whether the rest of the hand could then counter.
    """

    card: Card
    risk: float
    can_counter: bool


def suggestion(position: Position, rng: Random) -> Move:
    """The move to suggest: reach if it is legal, and otherwise `hard`'s choice.

    `hard` never chooses reach itself, because the server declares it for every bot.
    """
    return REACH if REACH in position.legal else hard.choose(position, rng)


def card_risks(position: Position, levels: Levels, rng: Random) -> tuple[CardRisk, ...]:
    """The risk of each card that can be played, in the order of the hand."""
    from .montecarlo.evaluate import call_risks

    playable = dict.fromkeys(play.card for play in legal_plays(position) if play.card)
    risk = call_risks(position, levels, rng) if playable else {}
    return tuple(
        CardRisk(card, round(risk[card], 3), can_counter(position.rules, position.hand, card))
        for card in playable
    )
