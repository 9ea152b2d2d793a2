"""Moves a second on one core, through the rules that the server uses and through the fast path."""

import time
from random import Random

from games.rules.deal import deal
from games.rules.legality import legal_moves
from games.rules.options import PRESETS
from games.rules.turns import apply_move

ROUNDS = 2000


def main_engine(rules):
    """Each move lists the seat's legal moves, picks one, validates it and makes its events."""
    rng, moves = Random(0), 0
    for number in range(ROUNDS):
        round, _ = deal(rules, 4, str(number))
        while not round.result:
            seat = round.waiting_on[0]
            round, _ = apply_move(round, seat, rng.choice(legal_moves(round, seat)))
            moves += 1
    return moves


def rate(play, rules):
    start = time.process_time()
    return play(rules) / (time.process_time() - start)


if __name__ == "__main__":
    for name, rules in PRESETS.items():
        print(f"{name}: {rate(main_engine, rules):,.0f} moves/s")
