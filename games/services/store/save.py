"""Saving a game's new log entries, and everything that is derived from them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.db import transaction

from accounts.services.scores.ledger import record_scores
from dobon_project.core.db import prepared
from dobon_project.core.db.prepared import as_json
from dobon_project.core.monitoring.metrics import count_moves
from games import models
from games.models import Game
from games.models.game import MUTABLE_FIELDS
from games.rules.events import RoundDealt, RoundEnded
from games.rules.match.actions import Deal, Entry, MakeMove
from games.rules.match.state import Match
from games.rules.results import Result

from .ledger_rows import ledger_rows
from .notify import notify_players, topics_to_publish
from .sql import CLEAR_SEATS, CLOSE_ROUND, OPEN_ROUND, SAVE_MOVES


def save_game(game: Game, match: Match, entries: Sequence[Entry]) -> None:
    """Append `entries` to the log and store `match`, the state after them. `game` is updated too.

    This also writes the seats, rounds, scores and notifications. The caller must hold the game's
    lock, and commits. Accounts are locked last, to avoid deadlocks: first all the players, if there
    are scores, and only then those who are to be notified.
    """
    if not entries:
        return
    if seat_rows(match) != seat_rows(game.match):
        save_seats(game, match)
    _append_to_log(game, match, entries)
    for entry in entries:
        for event in entry.events:
            if isinstance(event, RoundDealt) and isinstance(entry.action, Deal):
                _open_round(game, event, entry.action.seed)
            elif isinstance(event, RoundEnded):
                _close_round(game, event.result)
    record_scores(list(ledger_rows(game, match, entries)))
    notify_players(game, entries)
    actors = [entry.by for entry in entries if isinstance(entry.action, MakeMove)]
    transaction.on_commit(partial(count_moves, actors))


def save_seats(game: Game, match: Match) -> None:
    """Replace the game's `Seat` rows with the seats of `match`."""
    prepared.run(CLEAR_SEATS, game.id)
    prepared.insert([models.Seat(game_id=game.id, **row) for row in seat_rows(match)])


def seat_rows(match: Match) -> list[dict[str, Any]]:
    return [
        {
            "number": seat.number,
            "account_id": seat.account,
            "bot_level": seat.bot_level or "",
            "status": seat.status,
            "score": seat.score,
        }
        for seat in match.seats
    ]


def _append_to_log(game: Game, match: Match, entries: Sequence[Entry]) -> None:
    """Insert the entries, update the game's row and NOTIFY, all in one statement.

    Most moves write nothing else.
    """
    moves = [
        models.Move.columns_of(*numbered) for numbered in enumerate(entries, game.log_length + 1)
    ]
    game.log_length += len(entries)
    game.update_from_match(match)
    changes = {name: getattr(game, name) for name in MUTABLE_FIELDS}
    topics = " ".join(topics_to_publish(game, entries))
    prepared.run(SAVE_MOVES, game.id, as_json(moves), as_json(changes), topics)


def _open_round(game: Game, dealt: RoundDealt, seed: str) -> None:
    hands = [{"seat": seat, "dealt": hand} for seat, hand in enumerate(dealt.hands)]
    prepared.run(OPEN_ROUND, game.id, dealt.round, seed, as_json(hands))


def _close_round(game: Game, result: Result) -> None:
    hands = [
        {"seat": seat, "final": hand, "points": result.points[seat]}
        for seat, hand in enumerate(result.hands)
    ]
    prepared.run(CLOSE_ROUND, game.id, result.round, as_json(result), as_json(hands))
