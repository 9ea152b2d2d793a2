"""Finding a strategy by its name or import path."""

from functools import cache
from pkgutil import resolve_name
from typing import Final

from games.bots import STRATEGIES, Strategy, greedy

BUILT_IN: Final[dict[str, Strategy]] = {
    **{str(level): strategy for level, strategy in STRATEGIES.items()},
    "greedy": greedy.choose,
}


class UnknownStrategy(Exception):
    """A name is neither a built-in strategy nor the import path of a function."""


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
