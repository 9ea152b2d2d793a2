"""The seats' final places when a game is over, and what counts of them in ranked play."""

from collections.abc import Container, Sequence

from games.rules.results import Outcome, Reason, Result
from games.rules.round.scoring import payments_of

from .seats import Seat


def outcome_of(seats: Sequence[Seat], reason: Reason, ending_seat: int | None = None) -> Outcome:
    """Rank the seats by score. Tied seats share a place, and resigned seats come last.

    The last player left comes first if they ended the game, even with a bot ahead on points.
    """
    winner = ending_seat if reason == "completed" else None
    standings = [(s.number == winner, s.status != "resigned", s.score) for s in seats]
    places = tuple(1 + sum(other > own for other in standings) for own in standings)
    first = tuple(seat for seat, place in enumerate(places) if place == 1)
    return Outcome(reason, places, first if reason == "completed" else ())


def ranked_points(result: Result, absent: Container[int]) -> list[int]:
    """By seat, the round's points that count in ranked play. A bot played the `absent` seats.

    An absent player pays but is not paid. For the others, only what they pay one another counts.
    """
    points = [0] * len(result.points)
    for payment in payments_of(result):
        if payment.payer in absent:
            points[payment.payer] -= payment.points
        elif payment.payee not in absent:
            points[payment.payer] -= payment.points
            points[payment.payee] += payment.points
    return points
