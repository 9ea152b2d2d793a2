"""The server's own players. A strategy is pure, and sees only its seat's position.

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
