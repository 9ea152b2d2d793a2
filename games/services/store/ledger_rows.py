"""Turning a game's log entries into rows of the score ledger."""

from collections.abc import Iterator, Sequence
from typing import Any

from accounts.models import GameScore, RoundScore
from games.models import Game
from games.rules.events import GameEnded, RoundEnded, SeatChanged
from games.rules.match.actions import Entry
from games.rules.match.places import ranked_points
from games.rules.match.seats import ABSENT
from games.rules.match.state import Match
from games.rules.results import Outcome, Result


def ledger_rows(
    game: Game, before: Match, match: Match, entries: Sequence[Entry]
) -> Iterator[RoundScore | GameScore]:
    """Yield unsaved score rows, one per account, for each round or game that `entries` end.

    The entries lead from `before` to `match`. A practice game yields none, and nor does a game in
    which no round was played.
    """
    if match.setup.practice or match.last_result is None:
        return
    statuses: dict[int, str] = {seat.number: seat.status for seat in before.seats}
    for entry in entries:
        common = {"game": game.id, "ruleset": game.ruleset, "ranked": game.ranked, "at": entry.at}
        for event in entry.events:
            if isinstance(event, SeatChanged):
                statuses[event.seat] = event.status
            elif isinstance(event, RoundEnded):
                absent = {seat for seat, status in statuses.items() if status in ABSENT}
                yield from _round_scores(match, event.result, absent, common)
            elif isinstance(event, GameEnded):
                place = {"club": game.club_id, "season": game.season}
                public = game.visibility == "public"
                yield from _game_scores(match, event.outcome, {**common, **place, "public": public})


def _round_scores(
    match: Match, result: Result, absent: set[int], common: dict[str, Any]
) -> Iterator[RoundScore]:
    counted = ranked_points(result, absent) if common["ranked"] else None
    for seat in match.seats:
        if seat.account:
            yield RoundScore(
                account_id=seat.account,
                won=seat.number in result.winners,
                points=result.points[seat.number],
                ranked_points=counted[seat.number] if counted else None,
                round=result.round,
                kind=result.kind,
                hand=list(result.hands[seat.number]),
                card=result.card,
                **common,
            )


def _game_scores(match: Match, outcome: Outcome, common: dict[str, Any]) -> Iterator[GameScore]:
    for seat in match.seats:
        if seat.account:
            yield GameScore(
                account_id=seat.account,
                won=seat.number in outcome.winners,
                points=seat.score,
                players=match.setup.players,
                place=outcome.places[seat.number],
                rated_place=outcome.places[seat.number],  # until a ranked game is rated
                forfeited=seat.forfeits_rating,
                **common,
            )
