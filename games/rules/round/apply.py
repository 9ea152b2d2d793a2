"""Applies one seat's move to a round."""

from msgspec.structs import replace

from games.rules.cards import Card, Suit, without
from games.rules.events import CardPlayed, ReachDeclared, TurnPassed
from games.rules.moves import IllegalAction, Move

from .calls import answer_window, open_window
from .draw import draw, end_drawn_turn
from .legality import refusal
from .state import Round
from .transitions import Step, end_round, lacking_reach, prepend_events, set_hand


def apply_move(round: Round, seat: int, move: Move) -> Step:
    """Return the round after the move, and the events that it caused. Raises `IllegalAction`."""
    if reason := refusal(round, seat, move):
        raise IllegalAction(reason)
    match move.type:
        case "play":
            assert move.card is not None
            return _play(round, seat, move.card, move.suit)
        case "draw":
            return draw(round, seat)
        case "pass":
            return prepend_events((TurnPassed(seat),), end_drawn_turn(round))
        case "reach":
            return replace(round, reach=tuple(sorted((*round.reach, seat)))), (ReachDeclared(seat),)
        case "claim" if round.phase == "drawn":
            return end_round(round, "self_draw", (seat,))
        case "claim" | "counter" | "decline":
            return answer_window(round, seat, move.type)
        case "ready":
            raise AssertionError("no phase of a round allows this move")


def _play(round: Round, seat: int, card: Card, suit: Suit | None) -> Step:
    round, lapsed = set_hand(round, seat, without(round.hands[seat], card))
    round = replace(
        round,
        discards=(*round.discards, card),
        suit=suit,
        played_by=seat,
        quiet=lacking_reach(round, round.others(seat)),
    )
    return prepend_events((CardPlayed(seat, card, suit), *lapsed), open_window(round))
