"""Rebuilds a match from its log. Bots' moves are in the log, so no bot is run again."""

from collections.abc import Iterable
from itertools import zip_longest

from msgspec.structs import asdict

from games.rules.events import Event
from games.rules.moves import IllegalAction

from .actions import Entry
from .apply import apply_action
from .setup import Setup
from .state import Match


class BrokenLog(Exception):
    """A log cannot be replayed. `number` is the faulty entry, counting from 1."""

    def __init__(self, number: int, fault: str) -> None:
        super().__init__(f"move {number} {fault}")
        self.number = number
        self.fault = fault


def replay(setup: Setup, log: Iterable[Entry]) -> Match:
    """Return the match after every action in `log`.

    Raises `BrokenLog` if an action is illegal, or causes other events than those recorded. A deal's
    event holds its commitment and hands, so this also checks them against the seed.
    """
    match = Match(setup=setup)
    for number, recorded in enumerate(log, 1):
        try:
            match, entry = apply_action(match, recorded.action, recorded.by, recorded.at)
        except IllegalAction as illegal:
            raise BrokenLog(number, f"is illegal: {illegal.refusal}") from illegal
        except LookupError as error:
            raise BrokenLog(number, "names a seat that is not taken") from error
        for index, (caused, logged) in enumerate(zip_longest(entry.events, recorded.events)):
            if caused != logged:
                place = f"events[{index}]{_first_difference(caused, logged)}"
                raise BrokenLog(number, f"does not cause what is recorded at {place}")
    return match


def _first_difference(caused: Event | None, logged: Event | None) -> str:
    if caused is None or type(caused) is not type(logged):
        return ""
    return next(
        f".{name}" for name, value in asdict(caused).items() if value != getattr(logged, name)
    )
