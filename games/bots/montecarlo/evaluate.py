"""Choosing a move, and estimating each card's risk, from sampled deals."""

from collections.abc import Sequence
from random import Random
from typing import Final

import numpy as np

from games.rules.cards import Card
from games.rules.match.seats import Levels
from games.rules.moves import DRAW, PASS, Move
from games.rules.projection.types import Position

from .bitsets import BoolArray, has_bit
from .determinize import Deals, sample_deals
from .playout import Playouts
from .tables import RuleTables, tables_for

# The search is limited by counts, not by time, so a position and a seed always give one answer.
PLAYOUTS: Final = 4000  # in all, divided equally among the moves
HORIZON: Final = 16  # turns; a playout that has not ended by then scores 0
DEALS_FOR_RISKS: Final = 2000


def best_move(position: Position, moves: Sequence[Move], rng: Random) -> Move:
    """The move that wins the seat the most points over its playouts.

    Every move is tried in the same deals, so that the luck of the sample cancels out.
    """
    tables, candidates = tables_for(position.rules), first_moves(position, moves)
    deals = sample_deals(tables, position, PLAYOUTS // len(candidates), _numpy_generator(rng))
    playouts = Playouts(tables, position, deals, candidates)
    playouts.play_turns(HORIZON)
    points = playouts.points[position.seat].reshape(len(candidates), -1)
    best = candidates[int(points.sum(axis=1).argmax())]
    return best if best in moves else DRAW


def first_moves(position: Position, moves: Sequence[Move]) -> list[Move]:
    """The moves to play out: `moves`, and then PASS if "draw, then play nothing" is possible.

    After a plain DRAW the playout plays a card if it can, and that may be the very card that the
    draw was meant to avoid.
    """
    may_pass = DRAW in moves and position.rules.play_after_draw and not position.round.penalty
    return [*moves, PASS] if may_pass else [*moves]


def call_risks(position: Position, levels: Levels, rng: Random) -> dict[Card, float]:
    """For each card held, the share of the deals in which another seat could call it now."""
    tables = tables_for(position.rules)
    deals = sample_deals(tables, position, DEALS_FOR_RISKS, _numpy_generator(rng), levels)
    callers = callers_by_card(tables, position, deals)
    return {card: float(able.any(axis=0).mean()) for card, able in callers.items()}


def callers_by_card(tables: RuleTables, position: Position, deals: Deals) -> dict[Card, BoolArray]:
    """For each card held, whether another seat could call it now, by [seat, deal]."""
    calls = tables.calls(tables.signatures(deals.hands), position.reach)
    calls[position.seat] = 0
    return {card: has_bit(calls, tables.value[tables.index[card]]) for card in position.hand}


def _numpy_generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))
