"""Finds one seat's real choices in a game's log.

This is the only module of the review that sees hidden cards. It passes on a `Position`, so the
judge knows what a client in that seat could have fetched at that moment, and nothing later.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.rules.cards import Cards
from games.rules.events import Event, RoundEnded
from games.rules.match.actions import Actor, Deal, Entry, MakeMove
from games.rules.match.seats import Levels
from games.rules.match.setup import Setup
from games.rules.moves import DECLINE, DRAW, REACH, Move
from games.rules.projection.build import position_of
from games.rules.projection.types import Position
from games.rules.results import Result
from games.rules.round.apply import apply_move
from games.rules.round.deal import deal
from games.rules.round.draw import would_burst
from games.rules.round.legality import is_legal, legal_moves
from games.rules.round.state import Round

from .types import Decider, DecisionKind


class DecisionPoint(NamedTuple):
    seq: int
    kind: DecisionKind
    by: Decider
    move: Move
    moves: tuple[Move, ...]  # every option, `move` included
    position: Position
    levels: Levels
    turn: int  # whose turn it is, or was when the window opened
    draw_bursts: bool = False


class LoggedRound(NamedTuple):
    """A round as it was dealt, and its entries from the deal to the one that ended it."""

    dealt: Round
    entries: list[Entry]


def logged_rounds(setup: Setup, log: Iterable[Entry]) -> Iterator[LoggedRound]:
    """The rounds of a finished game. `log` is whole, or starts with the entry that ends a round."""
    remaining, previous = iter(log), None
    for first in remaining:
        if not isinstance(first.action, Deal):
            previous = _result_in(first) or previous
            continue
        stacked = setup.stacked_cards(previous.round + 1 if previous else 1)
        seed = first.action.seed
        dealt, _ = deal(setup.rules, setup.players, seed, previous=previous, stacked=stacked)
        entries = [first]
        while not (previous := _result_in(entries[-1])):
            entries.append(next(remaining))
        yield LoggedRound(dealt, entries)


def decision_points(
    logged: LoggedRound, seat: int, levels: Levels, *, after: int = 0
) -> Iterator[DecisionPoint]:
    """The seat's real choices in the round, leaving out those whose `seq` is at most `after`.

    Staying out of reach is no move, so it is found when it first matters for a hand: another seat
    plays a card. It is judged as of the start of that seat's turn.
    """
    round = turn_start = logged.dealt
    events: list[Event] = []
    events_before_turn = 0
    quiet_hand: Cards = ()
    for entry in logged.entries:
        if isinstance(entry.action, MakeMove):
            mover, move, seq = entry.action.seat, entry.action.move, entry.events[0].seq
            if round.phase == "turn":
                turn_start, events_before_turn = round, len(events)
            if mover == seat and move != REACH:
                moves = tuple(each for each in legal_moves(round, seat) if each != REACH)
                if len(moves) > 1 and seq > after:
                    yield DecisionPoint(
                        seq=seq,
                        kind=round.phase,
                        by=_decider(entry.by, levels, seat),
                        move=move,
                        moves=moves,
                        position=position_of(round, seat, events),
                        levels=levels,
                        turn=round.turn,
                        draw_bursts=DRAW in moves and would_burst(round, seat),
                    )
            elif move.card and round.hands[seat] != quiet_hand and is_legal(round, seat, REACH):
                quiet_hand = round.hands[seat]
                if seq > after:
                    position = position_of(turn_start, seat, events[:events_before_turn])
                    yield _out_of_reach(seq, position, levels, mover)
            round, _ = apply_move(round, mover, move)
        events += entry.events


def _out_of_reach(seq: int, position: Position, levels: Levels, turn: int) -> DecisionPoint:
    return DecisionPoint(seq, "reach", "player", DECLINE, (REACH, DECLINE), position, levels, turn)


def _result_in(entry: Entry) -> Result | None:
    return next((event.result for event in entry.events if isinstance(event, RoundEnded)), None)


def _decider(actor: Actor, levels: Levels, seat: int) -> Decider:
    if actor in ("player", "order", "clock"):
        return actor
    return "bot" if levels[seat] else "stand_in"
