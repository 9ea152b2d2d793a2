"""Windows: the pauses in which a card may be called, and a call may be countered.

A card opens a claim window. If nobody calls, the card takes effect. If somebody does, the round
ends, after a counter window for the seat that played the card where the rules have counters.
`legality` says which hands may call or counter, and `scoring` what that pays.
"""

from msgspec.structs import replace

from games.rules.cards import is_joker
from games.rules.events import Answer, WindowAnswered, WindowClosed

from .card_effects import debt_of, reverses, skips
from .hands import can_be_called
from .state import Round
from .transitions import Step, end_round, give_turn, prepend_events, prompt_seats


def open_window(round: Round) -> Step:
    """Open the claim window for the card just played, or apply its effect if nobody is to be asked.

    Who is asked depends only on public facts, so the pause reveals nothing about any hand.
    """
    seats = round.seats if can_be_called(round.rules, round.top) else ()
    asked = tuple(seat for seat in seats if _is_asked(round, seat))
    return prompt_seats(round, "claim", asked) if asked else _apply_card_effect(round)


def answer_window(round: Round, seat: int, answer: Answer) -> Step:
    """Record a seat's answer, and close the window if no other seat has yet to answer."""
    answered = (WindowAnswered(seat, answer),)
    if round.phase == "counter":
        return prepend_events(answered, _close_counter_window(round, countered=answer == "counter"))
    round = replace(
        round,
        waiting_on=tuple(other for other in round.waiting_on if other != seat),
        callers=tuple(sorted((*round.callers, seat))) if answer == "claim" else round.callers,
    )
    return (
        (round, answered)
        if round.waiting_on
        else prepend_events(answered, _close_claim_window(round))
    )


def answer_of(round: Round, seat: int) -> Answer | None:
    """The seat's answer in the open window. A call that stands lasts through the counter window."""
    if seat in round.callers:
        return "claim"
    has_answered = round.phase == "claim" and seat not in round.waiting_on
    return "decline" if has_answered and _is_asked(round, seat) else None


def _is_asked(round: Round, seat: int) -> bool:
    """Whether the claim window is for this seat. Every other seat is asked about a Joker."""
    return seat != round.played_by and (seat not in round.quiet or is_joker(round.top))


def _close_claim_window(round: Round) -> Step:
    callers = _standing_calls(round)
    round = replace(round, callers=callers)
    if round.played_by is None:
        step = end_round(round, "tenho", callers) if callers else give_turn(round, round.turn)
    elif not callers:
        step = _apply_card_effect(round)
    elif round.rules.counter:
        step = prompt_seats(round, "counter", (round.played_by,))
    else:
        step = end_round(round, "claim", callers)
    return prepend_events((WindowClosed("claim", callers),), step)


def _standing_calls(round: Round) -> tuple[int, ...]:
    """The callers whose calls count: all of them, or only the nearest under that house rule."""
    if round.rules.several_claims == "all":
        return round.callers
    if round.played_by is None:
        return round.callers[:1]
    onward = (round.seat_after(round.played_by, steps) for steps in round.seats)
    return tuple(seat for seat in onward if seat in round.callers)[:1]


def _close_counter_window(round: Round, *, countered: bool) -> Step:
    if countered:
        called = (round.turn,)
        return prepend_events(
            (WindowClosed("counter", called),), end_round(round, "counter", called)
        )
    return prepend_events((WindowClosed("counter", ()),), end_round(round, "claim", round.callers))


def _apply_card_effect(round: Round) -> Step:
    """Carry on after a card that nobody called: the seat goes out, or the card takes effect."""
    rules, seat, card = round.rules, round.turn, round.top
    if not round.hands[seat]:
        return end_round(round, "out", (seat,))
    if debt := debt_of(rules, card):
        round = replace(round, penalty=round.penalty + debt)
    elif reverses(rules, card):
        round = replace(round, direction=-round.direction)
    return give_turn(round, round.seat_after(seat, 2 if skips(rules, card) else 1))
