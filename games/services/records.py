"""Writes what the referee did: the log first, then everything that is derived from it."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from accounts.models import GameScore, RoundScore
from accounts.services.ledger import credit
from games.models import Game, Hand, Move, Round, Seat
from games.rules.actions import Deal, Entry
from games.rules.events import GameEnded, RoundDealt, RoundEnded
from games.rules.match import Match
from games.rules.round import Result

from .news import spread_news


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


def scores_in(
    game: Game, match: Match, entries: Sequence[Entry]
) -> Iterator[RoundScore | GameScore]:
    """The ledger rows that `entries` earn. Practice never counts, nor a game with no deal."""
    if match.setup.practice or match.last_result is None:
        return
    for entry in entries:
        for event in entry.events:
            if not isinstance(event, RoundEnded | GameEnded):
                continue
            common = {"game": game.id, "ruleset": game.ruleset, "ranked": game.ranked}
            for seat in match.players:
                row = {**common, "account_id": seat.account, "at": entry.at}
                if isinstance(event, GameEnded):
                    yield GameScore(**row, won=seat.number in event.outcome.winners)
                else:
                    result = event.result
                    won, points = seat.number in result.winners, result.points[seat.number]
                    yield RoundScore(**row, won=won, round=result.round, points=points)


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
