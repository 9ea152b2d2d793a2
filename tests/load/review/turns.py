"""The turns of seeded four-seat rounds, for the tools that study how each level plays."""

from games.review.decision_points import logged_rounds
from games.rules.match.actions import MakeMove
from games.rules.moves import DRAW, PASS
from games.rules.projection.build import position_of
from games.rules.round.apply import apply_move
from tests.support.bot_games import bot_game


def turns_with_a_play(ruleset, level, seed):
    """Yield (round, position, move made) whenever a seat could play a card, and did not call."""
    match, log = bot_game(ruleset, [level] * 4, seed, rounds=1)
    ((round, entries),) = logged_rounds(match.setup, log)
    events = []
    for entry in entries:
        if isinstance(entry.action, MakeMove):
            seat, move = entry.action.seat, entry.action.move
            if move.card or move in (DRAW, PASS):
                position = position_of(round, seat, events)
                if any(legal.card for legal in position.legal):
                    yield round, position, move
            round, _ = apply_move(round, seat, move)
        events += entry.events
