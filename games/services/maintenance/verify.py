"""Checks everything that is derived from a game's log against a replay of it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db import transaction
from django.forms import model_to_dict

from accounts.models import GameScore, RoundScore
from dobon_project.core.db.snapshot import consistent_reads
from dobon_project.core.db.statement import Conflict
from games import models
from games.models import Game
from games.models.game import derived_fields
from games.rules.events import RoundDealt, RoundEnded
from games.rules.match.actions import Deal, Entry
from games.rules.match.replay import BrokenLog, replay
from games.rules.match.snapshot import to_snapshot, upgrade_snapshot
from games.rules.match.state import Match
from games.services.store.change import retry_on_conflict
from games.services.store.ledger_rows import ledger_rows
from games.services.store.load import fetch_game
from games.services.store.save import seat_rows


class Findings(msgspec.Struct):
    """The result of `verify_game`: the `faults` that remain, and those that were `rebuilt`."""

    faults: list[str]
    rebuilt: list[str] = []


class _Stored(NamedTuple):
    """All that is stored of a game, at one moment."""

    game: Game
    moves: list[models.Move]
    seats: list[Any]
    rounds: list[Any]
    scores: list[RoundScore | GameScore]


def verify_game(game_id: UUID, *, rebuild: bool = False) -> Findings:
    """Replay the game's log, and report the stored data that differs from the replay.

    With `rebuild`, wrong `Game` columns and `Seat` rows are rewritten. Rounds, hands and scores are
    only reported. This is safe while the game is being played, and does not hold it up.
    """
    return retry_on_conflict(lambda: _verify(_read(game_id), rebuild=rebuild))


def _read(game_id: UUID) -> _Stored:
    with consistent_reads():
        game = fetch_game(game_id)
        seats = game.seats.values("number", "account_id", "bot_level", "status", "score")
        return _Stored(
            game=game,
            seats=list(seats.order_by("number")),
            rounds=_stored_rounds(game),
            scores=[
                *RoundScore.objects.filter(game=game_id),
                *GameScore.objects.filter(game=game_id),
            ],
            moves=list(game.moves.order_by("number").iterator()),
        )


def _verify(stored: _Stored, *, rebuild: bool) -> Findings:
    game = stored.game
    try:
        log = [move.entry for move in stored.moves]
        match = replay(game.read_setup(), log)
    except (BrokenLog, msgspec.ValidationError) as error:
        return Findings([f"the log cannot be replayed: {error}"])
    if len(log) < game.log_length:
        # Entries are missing. Rebuilding from the shorter log would hide that.
        return Findings([f"the log has {len(log)} of its {game.log_length} moves"])
    rebuildable = list(_rebuildable_faults(stored, match))
    others = list(_round_and_score_faults(stored, match, log))
    if not (rebuild and rebuildable):
        return Findings(rebuildable + others)
    _rebuild(game, match, len(log))
    return Findings(others, rebuilt=rebuildable)


@transaction.atomic
def _rebuild(game: Game, match: Match, log_length: int) -> None:
    columns = {name: getattr(game, name) for name in game.update_from_match(match)}
    as_read = Game.objects.filter(id=game.id, log_length=game.log_length)
    if not as_read.update(log_length=log_length, **columns):
        raise Conflict
    game.seats.all().delete()
    models.Seat.objects.bulk_create(models.Seat(game=game, **row) for row in seat_rows(match))


def _rebuildable_faults(stored: _Stored, match: Match) -> Iterator[str]:
    expected = {**derived_fields(match), "log_length": len(stored.moves)}
    del expected["snapshot"], expected["snapshot_version"]
    if _snapshot_differs(stored.game, match):
        yield "snapshot differs from the log"
    for name, value in expected.items():
        if _as_json(getattr(stored.game, name)) != _as_json(value):
            yield f"{name} differs from the log"
    if stored.seats != seat_rows(match):
        yield "the seats differ from the log"


def _snapshot_differs(game: Game, match: Match) -> bool:
    try:
        snapshot = upgrade_snapshot(game.snapshot, game.snapshot_version)
    except (LookupError, TypeError):  # it is too damaged to convert
        return True
    # A snapshot of a version that has no conversion is never read, as the log is replayed instead.
    return snapshot is not None and _as_json(snapshot) != _as_json(to_snapshot(match))


def _round_and_score_faults(stored: _Stored, match: Match, log: Sequence[Entry]) -> Iterator[str]:
    if _as_json(stored.rounds) != _as_json(list(_logged_rounds(log))):
        yield "the rounds and hands differ from the log"
    logged = list(ledger_rows(stored.game, Match(setup=match.setup), match, log))
    # Earlier releases stored no ranked points, so only those that are stored are compared.
    has_wrong_ranked_points = not _ranked_points(stored.scores) <= _ranked_points(logged)
    if _comparable(stored.scores) != _comparable(logged) or has_wrong_ranked_points:
        yield "the score ledger differs from the log"


def _stored_rounds(game: Game) -> list[Any]:
    rounds = game.rounds.order_by("number").prefetch_related("hands")
    return [
        (r.seed, r.result, sorted((h.seat, h.dealt, h.final, h.points) for h in r.hands.all()))
        for r in rounds
    ]


def _logged_rounds(log: Sequence[Entry]) -> Iterator[Any]:
    events = [event for entry in log for event in entry.events]
    results = {e.result.round: e.result for e in events if isinstance(e, RoundEnded)}
    seeds = (entry.action.seed for entry in log if isinstance(entry.action, Deal))
    for seed, deal in zip(seeds, (e for e in events if isinstance(e, RoundDealt)), strict=True):
        result = results.get(deal.round)
        hands = [
            (seat, dealt, result and result.hands[seat], result and result.points[seat])
            for seat, dealt in enumerate(deal.hands)
        ]
        yield seed, result, hands


def _comparable(scores: Iterable[RoundScore | GameScore]) -> set[bytes]:
    """The scores as a set, without their ids or what rating adds, which depends on the ledger."""
    left_out = ["id", "mu", "sigma", "rated_place", "ranked_points"]
    return {msgspec.json.encode(model_to_dict(score, exclude=left_out)) for score in scores}


def _ranked_points(scores: Iterable[RoundScore | GameScore]) -> set[tuple[UUID, int, int]]:
    return {
        (score.account_id, score.round, score.ranked_points)
        for score in scores
        if isinstance(score, RoundScore) and score.ranked_points is not None
    }


def _as_json(value: Any) -> Any:
    """`value` after a round trip through JSON, so that a tuple equals the list it is stored as."""
    return msgspec.json.decode(msgspec.json.encode(value))
