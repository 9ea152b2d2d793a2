"""Rebuilding a game from its log. No bot or order is ever asked again."""

from collections.abc import Iterable

from .actions import Entry
from .flow import apply
from .match import Match
from .moves import Illegal
from .setup import Setup


class BrokenLog(Exception):
    def __init__(self, number: int, fault: str) -> None:
        super().__init__(f"move {number} {fault}")


def replay(setup: Setup, log: Iterable[Entry]) -> Match:
    """The game after `log`, whose every action must be legal and cause the events recorded."""
    match = Match(setup=setup)
    for number, recorded in enumerate(log, 1):
        try:
            match, entry = apply(match, recorded.action, recorded.by, recorded.at)
        except Illegal as illegal:
            raise BrokenLog(number, f"is illegal: {illegal.refusal}") from illegal
        except LookupError as error:
            raise BrokenLog(number, "names a seat that is not taken") from error
        if entry.events != recorded.events:
            raise BrokenLog(number, "does not cause the events recorded with it")
    return match
