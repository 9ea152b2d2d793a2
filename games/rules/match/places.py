"""The seats' final places when a game is over."""

from collections.abc import Sequence

from games.rules.results import Outcome, Reason

from .seats import Seat


def outcome_of(seats: Sequence[Seat], reason: Reason) -> Outcome:
    """Rank the seats by score. Tied seats share a place, and resigned seats come last."""
    places = _places([(seat.status != "resigned", seat.score) for seat in seats])
    first = tuple(seat for seat, place in enumerate(places) if place == 1)
    return Outcome(reason, places, first if reason == "completed" else ())


def rated_places(seats: Sequence[Seat]) -> tuple[int, ...]:
    """The places used for ratings, by score.

    Seats that forfeit their rating share the last place, however well a bot played for them.
    """
    return _places([(False, 0) if seat.forfeits_rating else (True, seat.score) for seat in seats])


def _places(standings: Sequence[tuple[bool, int]]) -> tuple[int, ...]:
    return tuple(1 + sum(other > own for other in standings) for own in standings)
