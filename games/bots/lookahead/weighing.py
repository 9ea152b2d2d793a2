"""Which move does best over the same guessed deals."""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import ceil, log2
from typing import Final

from games.rules.moves import Move
from games.rules.views import Position

from .chart import Chart
from .playout import Deal, Playout

HORIZON: Final = 24  # turns; a round that lasts longer counts as drawn


def best_move(
    chart: Chart, position: Position, moves: Sequence[Move], deals: Iterable[Deal], playouts: int
) -> Move:
    """Successive halving: each heat gets an equal share of the playouts, and drops half the field."""
    totals = dict.fromkeys(moves, 0)
    heats = ceil(log2(len(moves)))
    while len(totals) > 1:
        for deal in islice(deals, playouts // (heats * len(totals))):
            for move in totals:
                playout = Playout(chart, position, deal)
                playout.make(move)
                playout.run(HORIZON)
                totals[move] += playout.points[position.seat]
        leaders = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {move: totals[move] for move in leaders}
    return next(iter(totals))
