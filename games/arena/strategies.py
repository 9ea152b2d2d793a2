"""Finding a strategy by its name or import path, and calling it."""

import sys
import traceback
from contextlib import redirect_stdout
from functools import cache
from pkgutil import resolve_name
from random import Random
from typing import Final

import msgspec

from games.bots import STRATEGIES, Move, Position, Strategy, greedy

BUILT_IN: Final[dict[str, Strategy]] = {
    **{str(level): strategy for level, strategy in STRATEGIES.items()},
    "greedy": greedy.choose,
}


class UnknownStrategy(Exception):
    """A name is neither a built-in strategy nor the import path of a function."""


class StrategyError(Exception):
    """A strategy raised, or returned something that is not a legal move."""


def import_strategy(name: str) -> None:
    """Import the strategy now, so that a wrong name fails before any game starts."""
    sys.path.insert(0, "")  # as `python -m` would, so that mybot.py in this folder is found
    with redirect_stdout(sys.stderr):
        strategy_named(name)


@cache
def strategy_named(name: str) -> Strategy:
    if name in BUILT_IN:
        return BUILT_IN[name]
    if not {".", ":"} & set(name):
        raise UnknownStrategy(f"it is not {', '.join(BUILT_IN)}, or a path such as mybot:choose")
    if "/" in name or name.partition(":")[0].endswith(".py"):
        raise UnknownStrategy("for the function choose in ./mybot.py, write mybot:choose")
    try:
        strategy: Strategy = resolve_name(name)
    except (Exception, SystemExit) as error:  # importing runs the author's code
        raise UnknownStrategy(f"{type(error).__name__}: {error}") from error
    if not callable(strategy):
        raise UnknownStrategy(f"it is a {type(strategy).__name__}, not a function")
    return strategy


def call_strategy(name: str, position: Position, rng: Random, where: str) -> Move:
    """The strategy's move. `where` is the line of a `StrategyError` that names the game."""
    try:
        move = strategy_named(name)(position, rng)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # `sys.exit` and asyncio's cancellation too
        trace = traceback.format_exception(type(error), error, error.__traceback__.tb_next)  # type: ignore[union-attr]
        fault = f"raised:\n{''.join(trace).rstrip()}"
    else:
        if isinstance(move, Move) and move in position.legal:
            return move
        fault = f"returned {move!r}, which is not in position.legal"
    shown = msgspec.json.encode(position).decode()
    raise StrategyError(f"Strategy {name} {fault}\n{where}\nPosition: {shown}")
