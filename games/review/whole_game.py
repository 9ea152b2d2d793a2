"""Reviews a whole game at once. A server does the same in steps, and gets the same answer."""

from collections.abc import Iterable

from games.rules.match.actions import Entry
from games.rules.match.state import Match

from .decision_points import decision_points, logged_rounds
from .judge import judge
from .summary import summarize
from .types import GameReview


def review_game(match: Match, log: Iterable[Entry], seat: int) -> GameReview:
    """`match` is the finished game that `log` leads to."""
    decisions = [
        judge(point)
        for logged in logged_rounds(match.setup, log)
        for point in decision_points(logged, seat, match.levels)
    ]
    return summarize(match, seat, [each for each in decisions if each.is_listed])
