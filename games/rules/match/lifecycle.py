"""The stages of a match: its start, its rounds and the breaks between them, and its end."""

from datetime import datetime

from msgspec.structs import replace

from games.rules.events import GameEnded, GameEnding, GameStarted, SeatReady
from games.rules.moves import IllegalAction, Move
from games.rules.results import Reason, Result
from games.rules.round.apply import apply_move
from games.rules.round.deal import deal
from games.rules.round.transitions import prepend_events

from .clock import open_prompt
from .places import outcome_of
from .state import Change, Match


def start_game(match: Match, at: datetime) -> Change:
    return prepend_events((GameStarted(),), _take_break(replace(match, status="playing"), at))


def deal_round(match: Match, seed: str, at: datetime) -> Change:
    if match.status != "playing" or match.live_round:
        raise IllegalAction("wrong_phase")
    setup, previous = match.setup, match.last_result
    stacked = setup.stacked_cards(previous.round + 1 if previous else 1)
    round, events = deal(setup.rules, setup.players, seed, previous=previous, stacked=stacked)
    return prepend_events(events, open_prompt(replace(match, round=round, ready=()), at))


def play_move(match: Match, seat: int, move: Move, at: datetime) -> Change:
    before = match.live_round
    if before is None:
        return _move_in_break(match, seat, move)
    round, events = apply_move(before, seat, move)
    match = replace(match, round=round)
    if round.result:
        return prepend_events(events, _score_round(match, round.result, at))
    if round.decisions > before.decisions:
        return prepend_events(events, open_prompt(match, at))
    return match, events


def abandon(match: Match) -> Change:
    """End the game as abandoned, or mark it `closing` if a round is under way.

    Bots then finish that round first, so that a player cannot escape a loss by leaving.
    """
    if match.live_round:
        return replace(match, closing=True), ()
    return _finish(match, "abandoned")


def end_early(match: Match, seat: int) -> Change:
    """Make this the last round, or end the game now if it is between two rounds.

    The first round is always played, so that resigning before it has its cost.
    """
    if reason := match.why_cannot_end(seat):
        raise IllegalAction(reason)
    match, ending = replace(match, ending_seat=seat), (GameEnding(seat),)
    if match.live_round or not match.last_result:
        return match, ending
    return prepend_events(ending, _finish(match, "completed"))


def _move_in_break(match: Match, seat: int, move: Move) -> Change:
    if reason := match.refusal_in_break(seat, move):
        raise IllegalAction(reason)
    return replace(match, ready=(*match.ready, seat)), (SeatReady(seat),)


def _score_round(match: Match, result: Result, at: datetime) -> Change:
    seats = tuple(replace(s, score=s.score + result.points[s.number]) for s in match.seats)
    match = replace(match, seats=seats, last_result=result)
    if match.closing:
        return _finish(match, "abandoned")
    if result.round == match.setup.rounds or match.ending_seat is not None:
        return _finish(match, "completed")
    return _take_break(match, at)


def _take_break(match: Match, at: datetime) -> Change:
    return open_prompt(match, at) if match.setup.break_seconds else (match, ())


def _finish(match: Match, reason: Reason) -> Change:
    placed = match.seats if match.status == "playing" else ()
    outcome = outcome_of(placed, reason, match.ending_seat)
    status = "finished" if reason == "completed" else "abandoned"
    match = replace(match, status=status, outcome=outcome, deadline=None, paused_at=None)
    return match, (GameEnded(outcome, tuple(seat.score for seat in placed)),)
