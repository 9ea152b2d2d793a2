"""Reading an export file, and checking that it is a game played by the rules."""

import json
import re
from collections.abc import Iterator
from datetime import datetime

import msgspec

from games.rules import RULES_VERSION
from games.rules.cards import pack
from games.rules.match.actions import Deal, Entry, MakeMove, Sit
from games.rules.match.replay import BrokenLog, replay
from games.rules.match.setup import BREAK_LIMITS, LIMITS
from games.rules.match.state import Match
from games.rules.moves import Move
from games.rules.options import CHOICES, LIST_OPTIONS, conflicts

from .format import FORMAT, VERSION, Export, LogEntry
from .spelling import parse_json


class InvalidExport(Exception):
    """A file is not a valid export.

    The message says where the fault is: a line and column, or a path such as `$.log[7].action`.
    """


def read_export(data: bytes) -> tuple[Export, Match]:
    """Parse an export and replay it, checking every move and commitment.

    Returns the export and the game's final state, or raises `InvalidExport`.
    """
    export = _decode(data)
    for path, fault in _faults(export):
        raise InvalidExport(f"{path} {fault}")
    try:
        match = replay(export.setup, entries_of(export))
    except BrokenLog as broken:
        raise InvalidExport(f"$.log[{broken.number - 1}] {broken.fault}") from broken
    if match.outcome is None:
        raise InvalidExport(f"$.log stops after {len(export.log)} entries, before the game's end")
    return export, match


def entries_of(export: Export) -> list[Entry]:
    return [_entry(index, entry) for index, entry in enumerate(export.log)]


def _decode(data: bytes) -> Export:
    try:
        document = parse_json(data)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InvalidExport(f"it is not JSON at {place}: {error.msg}") from error
    except UnicodeDecodeError as error:
        raise InvalidExport(f"it is not UTF-8 at byte {error.start}") from error
    except (RecursionError, ValueError) as error:
        raise InvalidExport("it is nested too deeply, or has too long a number") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InvalidExport(f'$.format is not "{FORMAT}", so this is no export of a game')
    if document.get("version") not in range(1, VERSION + 1):
        raise InvalidExport(f"$.version is not one that this Dobon reads (up to {VERSION})")
    try:
        return msgspec.convert(document, Export)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InvalidExport(str(error)) from error


def _faults(export: Export) -> Iterator[tuple[str, str]]:
    """Yield the path and description of each invalid value that a replay would not notice.

    The engine trusts these values, because in a live game the API has already validated them.
    """
    setup = export.setup
    if not 1 <= setup.rules_version <= RULES_VERSION:
        yield "$.setup.rules_version", f"is not one that this Dobon knows (up to {RULES_VERSION})"
    for name, allowed in {**LIMITS, "break_seconds": BREAK_LIMITS[setup.break_ends]}.items():
        if getattr(setup, name) not in allowed:
            yield f"$.setup.{name}", "is out of range"
    for name, choices in CHOICES.items():
        value = getattr(setup.rules, name)
        if not set(value if name in LIST_OPTIONS else [value]) <= set(choices):
            yield f"$.setup.rules.{name}", "is not a value of that option"
    for conflict in conflicts(setup.rules, setup.players):
        yield "$.setup.rules", f"contradict each other: {conflict}"
    for index, deck in enumerate(setup.decks):
        if len(set(deck) & set(pack(setup.rules.jokers))) != len(deck):
            yield f"$.setup.decks[{index}]", "has a card twice, or one that is not in the pack"
    player_ids = {player.id for player in export.players}
    for index, action in enumerate(entry.action for entry in export.log):
        if isinstance(action, Deal) and not re.fullmatch("[0-9a-f]{64}", action.seed):
            yield f"$.log[{index}].action.seed", "is not 64 hex digits"
        if (
            isinstance(action, MakeMove)
            and action.move.type != "play"
            and action.move != Move(action.move.type)
        ):
            yield f"$.log[{index}].action.move", "has a card or suit, but is not a play"
        if isinstance(action, Sit) and action.account not in player_ids:
            yield f"$.log[{index}].action.account", "is not among the players"


def _entry(index: int, entry: LogEntry) -> Entry:
    try:
        at = datetime.fromisoformat(entry.at)
    except ValueError:
        at = None
    if at is None or at.tzinfo is None or not 2000 < at.year < 9000:
        raise InvalidExport(f"$.log[{index}].at is not a time with its zone")
    return Entry(at, entry.by, entry.action, entry.events)
