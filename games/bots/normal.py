"""The `normal` bot: it takes every call and counter, and plays toward the most waits."""

from random import Random

from games.rules.cards import rank_of, suit_of, without
from games.rules.moves import Move
from games.rules.projection.types import Position
from games.rules.round.hands import total, waits

from .helpers import draw_pass_or_decline, legal_plays, winning_move


def choose(position: Position, rng: Random) -> Move:
    if win := winning_move(position):
        return win
    options = legal_plays(position)
    if not options:
        return draw_pass_or_decline(position)
    rng.shuffle(options)  # so that breaking a tie does not reveal the order of the hand
    return max(options, key=lambda play: _score_play(position, play))


def _score_play(position: Position, play: Move) -> tuple[int, ...]:
    """A sort key for how good the hand is after this play, the most important criterion first."""
    assert play.card is not None
    rules, left = position.rules, without(position.hand, play.card)
    return (
        not left,  # going out, under that house rule
        len(waits(rules, left)),
        -sum(rank_of(card) in rules.barred_ranks for card in left),
        -total(rules, left),  # a low sum is nearer to a value that can be called
        sum(suit_of(card) == play.suit for card in left) if play.suit else 0,
    )
