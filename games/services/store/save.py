"""Saving a draft: its new log entries and everything that follows from them, in one statement."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any

from django.db import transaction

from accounts.services.locks import add_account_locks
from accounts.services.notifications.notify import add_notifications
from accounts.services.scores.ledger import add_scores
from dobon_project.core.api.problems import Problem
from dobon_project.core.db.connections import after_commit
from dobon_project.core.db.prepared import as_json, column_names
from dobon_project.core.db.statement import Conflict, Statement
from dobon_project.core.monitoring.metrics import count_moves
from games import models
from games.models import Game
from games.models.game import MUTABLE_FIELDS
from games.rules.match.actions import Entry, MakeMove
from games.rules.match.state import Match

from . import sql
from .draft import Draft
from .ledger_rows import ledger_rows
from .load import decode_players
from .notify import Recipients, announce_change, notifications_for, with_name
from .round_rows import round_rows


def save_draft(draft: Draft) -> Game:
    """Commit the draft and return the game after it, or raise `Conflict` and write nothing.

    A game that has no `row_version` is new, and is inserted.
    """
    if draft.is_empty:
        return draft.game
    entries = draft.referee.entries
    game = draft.game.after(draft.referee.match, len(entries), draft.columns)
    recipients = with_name(game, [*notifications_for(game, entries), *draft.notifications])
    statement = build_statement(draft, game, recipients)
    try:
        with transaction.atomic() if draft.lobby_steps else nullcontext():
            for step in draft.lobby_steps:
                step()
            statement.run()
    except (Conflict, Problem):
        draft.check_preconditions()
        raise
    after_commit(partial(_report, game, entries, recipients))
    return game


def build_statement(draft: Draft, game: Game, recipients: Recipients) -> Statement:
    """Return the statement that turns `draft.game` into `game`. Running it completes `game`.

    It locks the game's row first and then the accounts in id order, so that games which share
    players cannot deadlock. Most moves touch no account, seat or round.
    """
    before, match, entries = draft.game, game.match, draft.referee.entries
    statement = _write_game_row(before, game, now=draft.referee.now)
    for precondition in draft.preconditions:
        precondition.add_to(statement)
    moves = [models.Move.columns_of(*each) for each in enumerate(entries, before.log_length + 1)]
    statement.add(sql.APPEND_TO_LOG, moves=as_json(moves))
    _add_seats(statement, before.match, match)
    rounds, hands = round_rows(entries)
    if rounds:
        statement.add(sql.SAVE_ROUNDS, rounds=as_json(rounds), hands=as_json(hands))
    scores = list(ledger_rows(game, before.match, match, entries))
    notified = {each.account_id for each in recipients}
    if accounts := {score.account_id for score in scores} | notified:
        add_account_locks(statement, accounts)
        add_scores(statement, scores)
        add_notifications(statement, recipients, game=game.id, at=draft.referee.now)
    return statement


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


def _write_game_row(before: Game, game: Game, **values: Any) -> Statement:
    is_new = before.row_version is None
    names = column_names(Game) if is_new else MUTABLE_FIELDS
    statement = Statement(
        sql.INSERT_GAME if is_new else sql.UPDATE_GAME,
        game=game.id,
        log_length=before.log_length,
        version=before.row_version,
        columns=as_json({name: getattr(game, name) for name in names}),
        players=as_json([seat.account for seat in game.match.players]),
        **values,
    )

    def set_players(players_json: str | None) -> None:
        game.prefetched_players = decode_players(players_json)

    statement.select("version", partial(setattr, game, "row_version"))
    statement.select(sql.PLAYERS, set_players)
    return statement


def _add_seats(statement: Statement, before: Match, after: Match) -> None:
    old, new = seat_rows(before), seat_rows(after)
    if changed := [row for row in new if row not in old]:
        statement.add(sql.SAVE_SEATS, seats=as_json(changed))
    if len(new) < len(old):
        statement.add(sql.FREE_SEATS, freed=list(after.free_seats))


def _report(game: Game, entries: Sequence[Entry], recipients: Recipients) -> None:
    announce_change(game, entries, recipients)
    count_moves(entry.by for entry in entries if isinstance(entry.action, MakeMove))
