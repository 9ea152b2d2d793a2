"""Checks everything that is derived from a game's log against a replay of it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction
from django.forms import model_to_dict

from accounts.models import GameScore, RoundScore
from games.models import Game
from games.models.game import derived_fields
from games.rules.events import RoundDealt, RoundEnded
from games.rules.match.actions import Deal, Entry
from games.rules.match.replay import BrokenLog, replay
from games.rules.match.snapshot import SNAPSHOT_VERSION
from games.rules.match.state import Match
from games.services.store.ledger_rows import ledger_rows
from games.services.store.locking import lock_game_row
from games.services.store.save import save_seats, seat_rows


class Findings(msgspec.Struct):
    """The result of `verify_game`: the `faults` that remain, and those that were `rebuilt`."""

    faults: list[str]
    rebuilt: list[str] = []


@transaction.atomic
def verify_game(game_id: UUID, *, rebuild: bool = False) -> Findings:
    """Replay the game's log, and report the stored data that differs from the replay.

    With `rebuild`, wrong `Game` columns and `Seat` rows are rewritten. Rounds, hands and scores are
    only reported. The game is locked throughout, so this is safe while it is being played.
    """
    game = lock_game_row(game_id)
    try:
        log = list(game.log())
        match = replay(game.read_setup(), log)
    except (BrokenLog, msgspec.ValidationError) as error:
        return Findings([f"the log cannot be replayed: {error}"])
    if len(log) < game.log_length:
        # Entries are missing. Rebuilding from the shorter log would hide that.
        return Findings([f"the log has {len(log)} of its {game.log_length} moves"])
    rebuildable, others = (
        list(_rebuildable_faults(game, match, log)),
        list(_round_and_score_faults(game, match, log)),
    )
    if not (rebuild and rebuildable):
        return Findings(rebuildable + others)
    game.log_length = len(log)
    game.save(update_fields=["log_length", *game.update_from_match(match)])
    save_seats(game, match)
    return Findings(others, rebuilt=rebuildable)


def _rebuildable_faults(game: Game, match: Match, log: Sequence[Entry]) -> Iterator[str]:
    expected = {**derived_fields(match), "log_length": len(log)}
    if game.snapshot_version != SNAPSHOT_VERSION:
        # Such a snapshot is never read, as `Game.match` replays the log instead.
        del expected["snapshot"], expected["snapshot_version"]
    for name, value in expected.items():
        if _as_json(getattr(game, name)) != _as_json(value):
            yield f"{name} differs from the log"
    seats = game.seats.order_by("number").values(
        "number", "account_id", "bot_level", "status", "score"
    )
    if list(seats) != seat_rows(match):
        yield "the seats differ from the log"


def _round_and_score_faults(game: Game, match: Match, log: Sequence[Entry]) -> Iterator[str]:
    if _as_json(_stored_rounds(game)) != _as_json(list(_logged_rounds(log))):
        yield "the rounds and hands differ from the log"
    rounds, games = RoundScore.objects.filter(game=game.id), GameScore.objects.filter(game=game.id)
    if _comparable(rounds) | _comparable(games) != _comparable(ledger_rows(game, match, log)):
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
    """The scores as a set, without their ids or their skill, which depends on other games too."""
    return {
        msgspec.json.encode(model_to_dict(score, exclude=["id", "mu", "sigma"])) for score in scores
    }


def _as_json(value: Any) -> Any:
    """`value` after a round trip through JSON, so that a tuple equals the list it is stored as."""
    return msgspec.json.decode(msgspec.json.encode(value))
