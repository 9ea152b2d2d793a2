"""The server's bots. A strategy is a pure function from one seat's `Position` to a move.

- `easy`, `normal` and `hard` are the levels that a game can seat. `greedy` is the arena's baseline.
- `montecarlo` is `hard`'s search on its turn, and `counter_risk` decides whether `hard` calls.
- `fallback` runs `hard` so that a bug in it cannot stop a game.
- `hints` gives `hard`'s advice to a player.

The names in `__all__` are public: see docs/bots.md.
"""

from collections.abc import Callable
from random import Random
from typing import Final, TypeAlias

from games.rules.cards import rank_of, suit_of, without
from games.rules.match.seats import BotLevel
from games.rules.moves import Move
from games.rules.projection.types import Position
from games.rules.round.hands import makes, value_of, waits

from . import easy, hard, normal

__all__ = [
    "STRATEGIES",
    "Move",
    "Position",
    "Strategy",
    "makes",
    "rank_of",
    "suit_of",
    "value_of",
    "waits",
    "without",
]

Strategy: TypeAlias = Callable[[Position, Random], Move]

STRATEGIES: Final[dict[BotLevel, Strategy]] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "hard": hard.choose,
}
