"""Moves a second on one core: .venv/bin/python -m tests.load.engine_speed"""

import time
from random import Random

import numpy as np

from games.bots.montecarlo.determinize import sample_deals
from games.bots.montecarlo.evaluate import HORIZON, PLAYOUTS
from games.bots.montecarlo.playout import Playouts
from games.bots.montecarlo.tables import tables_for
from games.rules.options import PRESETS
from games.rules.round.apply import apply_move
from games.rules.round.deal import deal
from games.rules.round.legality import legal_moves
from tests.load.report import machine
from tests.support.played_rounds import seen, turns


def main_engine(rules):
    """Moves a second. Each lists the legal moves, validates one and makes its events."""
    rng, moves, start = Random(0), 0, time.process_time()
    for number in range(2000):
        round, _ = deal(rules, 4, str(number))
        while not round.result:
            seat = round.waiting_on[0]
            round, _ = apply_move(round, seat, rng.choice(legal_moves(round, seat)))
            moves += 1
    return moves / (time.process_time() - start)


def fast_path(rules):
    """Turns a second in the hard bot's playouts. A turn is at least one move."""
    rng, tables, taken, seconds = Random(0), tables_for(rules), 0, 0
    for moment in (first for _ in range(50) for first in turns(rules, 4, rng)[:1]):
        position = seen(*moment)
        deals = sample_deals(tables, position, PLAYOUTS, np.random.default_rng(0))
        start = time.process_time()
        playouts = Playouts(tables, position, deals, position.legal[:1])
        for _ in range(HORIZON):
            taken += (~playouts.over).sum()
            playouts.play_turns(1)
        seconds += time.process_time() - start
    return taken / seconds


if __name__ == "__main__":
    print(machine())
    for name, rules in PRESETS.items():
        main, fast = main_engine(rules), fast_path(rules)
        print(f"{name}: the engine makes {main:,.0f} moves/s")
        print(f"{name}: the fast path takes {fast:,.0f} turns/s, {fast / main:.0f} times as many")
