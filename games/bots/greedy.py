"""The arena's baseline bot. It must never change, or old and new results cannot be compared."""

from random import Random

from games.rules.cards import SUITS, suit_of, without
from games.rules.moves import Move
from games.rules.projection.types import Position
from games.rules.round.hands import value_of, waits

from .helpers import draw_pass_or_decline, legal_plays, winning_move


def choose(position: Position, rng: Random) -> Move:
    """Call or counter if possible. Otherwise make the play that leaves the most waits, or draw."""
    if win := winning_move(position):
        return win
    options = legal_plays(position)
    return (
        max(options, key=lambda p: _score_play(position, p))
        if options
        else draw_pass_or_decline(position)
    )


def _score_play(position: Position, play: Move) -> tuple[int, int, str, int, int]:
    assert play.card is not None
    rules, left = position.rules, without(position.hand, play.card)
    return (
        len(waits(rules, left)),
        value_of(rules, play.card),
        play.card,
        sum(suit_of(card) == play.suit for card in left),  # an 8 names the suit most held
        SUITS.index(play.suit) if play.suit else 0,
    )
