"""The server's own players. A strategy is pure, and sees only its seat's position."""

from collections.abc import Callable
from random import Random
from typing import Final, TypeAlias

from games.rules.moves import Move
from games.rules.seats import BotLevel
from games.rules.views import Position

from . import easy, hard, normal

Strategy: TypeAlias = Callable[[Position, Random], Move]

STRATEGIES: Final[dict[BotLevel, Strategy]] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "hard": hard.choose,
}
