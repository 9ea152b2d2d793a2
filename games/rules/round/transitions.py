"""Small changes to a round that several kinds of move share."""

from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from games.rules.cards import Cards
from games.rules.events import Event, ReachLapsed, RoundEnded
from games.rules.results import Ending

from .hands import ordinary_waits
from .scoring import result_of
from .state import Phase, Round

State = TypeVar("State")
Step: TypeAlias = tuple[Round, tuple[Event, ...]]  # a new round, and the events that led to it


def prepend_events(
    events: tuple[Event, ...], step: tuple[State, tuple[Event, ...]]
) -> tuple[State, tuple[Event, ...]]:
    """Put `events` ahead of the events of a round's `Step` or a match's `Change`."""
    state, later = step
    return state, events + later


def prompt_seats(round: Round, phase: Phase, seats: tuple[int, ...]) -> Step:
    return replace(round, phase=phase, waiting_on=seats, decisions=round.decisions + 1), ()


def give_turn(round: Round, seat: int) -> Step:
    return prompt_seats(replace(round, turn=seat), "turn", (seat,))


def end_round(round: Round, kind: Ending, winners: tuple[int, ...] = ()) -> Step:
    result = result_of(round, kind, winners)
    return replace(round, result=result, waiting_on=()), (RoundEnded(result),)


def set_hand(round: Round, seat: int, hand: Cards) -> Step:
    """Replace a seat's hand. The seat's reach lapses if the new hand has no ordinary wait."""
    round = replace(round, hands=(*round.hands[:seat], hand, *round.hands[seat + 1 :]))
    if seat in round.reach and not ordinary_waits(round.rules, hand):
        remaining = tuple(other for other in round.reach if other != seat)
        return replace(round, reach=remaining), (ReachLapsed(seat),)
    return round, ()


def lacking_reach(round: Round, seats: tuple[int, ...]) -> tuple[int, ...]:
    """Those of `seats` that are not in reach, or none if the rules have no reach."""
    return tuple([seat for seat in seats if seat not in round.reach]) if round.rules.reach else ()
