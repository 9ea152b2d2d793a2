"""Writes what the referee did: the log first, then everything that is derived from it."""

from collections.abc import Sequence
from typing import Any

import msgspec

from accounts.services.ledger import credit
from games.models import Game, Hand, Move, Round, Seat
from games.rules.actions import Deal, Entry
from games.rules.events import RoundDealt, RoundEnded
from games.rules.match import Match
from games.rules.round import Result

from .news import spread_news
from .scores import scores_in


def save(game: Game, match: Match, entries: Sequence[Entry]) -> None:
    """The caller holds the game's lock. Accounts are locked last: all its players' if there are
    scores, and only then those that have news."""
    if not entries:
        return
    numbered = enumerate(entries, game.log_length + 1)
    Move.objects.bulk_create(Move.of(game, number, entry) for number, entry in numbered)
    game.log_length += len(entries)
    if seat_rows(match) != seat_rows(game.match):
        save_seats(game, match)
    game.save(update_fields=["log_length", *game.cache(match)])
    for entry in entries:
        for event in entry.events:
            if isinstance(event, RoundDealt) and isinstance(entry.action, Deal):
                _open_round(game, event, entry.action.seed)
            elif isinstance(event, RoundEnded):
                _close_round(game, event.result)
    credit(list(scores_in(game, match, entries)))
    spread_news(game, entries)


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


def save_seats(game: Game, match: Match) -> None:
    game.seats.all().delete()
    Seat.objects.bulk_create(Seat(game=game, **row) for row in seat_rows(match))


def _open_round(game: Game, dealt: RoundDealt, seed: str) -> None:
    round = Round.objects.create(game=game, number=dealt.round, seed=seed)
    Hand.objects.bulk_create(
        Hand(round=round, seat=seat, dealt=list(hand)) for seat, hand in enumerate(dealt.hands)
    )


def _close_round(game: Game, result: Result) -> None:
    game.rounds.filter(number=result.round).update(result=msgspec.to_builtins(result))
    hands = list(Hand.objects.filter(round__game=game, round__number=result.round))
    for hand in hands:
        hand.final, hand.points = list(result.hands[hand.seat]), result.points[hand.seat]
    Hand.objects.bulk_update(hands, ["final", "points"])
