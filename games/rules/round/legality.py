"""Which moves are legal, and why the others are refused.

`refusal` validates a move, and `legal_moves` lists moves for `you.legal` and the bots. Both use the
same checks, one `_..._refusal` function for each kind of move that has conditions.
"""

from collections.abc import Iterator
from typing import Final

from games.rules.cards import JOKERS, SUITS, Card, is_joker, pack
from games.rules.moves import (
    CLAIM,
    COUNTER,
    DECLINE,
    DRAW,
    PASS,
    REACH,
    CardRefusal,
    Move,
    MoveType,
    Refusal,
)

from .card_effects import adds_to_debt, follows, names_a_suit
from .hands import is_barred, makes, ordinary_waits, sums_to_joker, value_of
from .state import Round

_CARDS: Final = pack(len(JOKERS))
_PLAYS: Final = {card: (Move("play", card),) for card in _CARDS}
_PLAYS_NAMING: Final = {card: tuple(Move("play", card, suit) for suit in SUITS) for card in _CARDS}
_OTHER_MOVES: Final = {move.type: (move,) for move in (DRAW, PASS, CLAIM, COUNTER, DECLINE)}


def legal_moves(round: Round, seat: int) -> tuple[Move, ...]:
    """Every move that `refusal` allows the seat. Plays come first, in the order of the hand."""
    legal = [
        move
        for type in (_types_allowed(round) if seat in round.waiting_on else ())
        for move in (_plays(round, seat) if type == "play" else _OTHER_MOVES[type])
        if not _refusal_in_phase(round, seat, move)
    ]
    return tuple(legal) if _reach_refusal(round, seat) else (*legal, REACH)


def is_legal(round: Round, seat: int, move: Move) -> bool:
    return refusal(round, seat, move) is None


def refusal(round: Round, seat: int, move: Move) -> Refusal | None:
    """Why the seat may not make this move, or None if it may.

    The answer never depends on a card that is hidden from the seat.
    """
    if move.type == "reach":
        return _reach_refusal(round, seat)
    if move.type == "claim" and _not_asked_for_lack_of_reach(round, seat):
        return _call_refusal(round, seat)
    if seat not in round.waiting_on:
        return "not_your_turn"
    if move.type not in _types_allowed(round):
        return "wrong_phase"
    return _refusal_in_phase(round, seat, move)


def card_refusal(round: Round, seat: int, card: Card) -> CardRefusal | None:
    """Why a seat that is waited on may not play this card of its own, or None if it may."""
    return _card_refusal(round, seat, card) if "play" in _types_allowed(round) else "wrong_phase"


def _plays(round: Round, seat: int) -> Iterator[Move]:
    for card in round.hands[seat]:
        yield from _PLAYS_NAMING[card] if names_a_suit(round.rules, card) else _PLAYS[card]


def _types_allowed(round: Round) -> tuple[MoveType, ...]:
    """The move types that the phase allows, in the order of `legal_moves`.

    Reach is not among them, because it can be declared in any phase.
    """
    match round.phase:
        case "turn":
            return "play", "draw"
        case "claim":
            return "claim", "decline"
        case "counter":
            return "counter", "decline"
        case "drawn":
            types: tuple[MoveType, ...] = ("play", "pass") if round.may_play_drawn else ("pass",)
            return (*types, "claim") if round.rules.self_draw_win else types


def _refusal_in_phase(round: Round, seat: int, move: Move) -> Refusal | None:
    match move.type:
        case "play":
            return _play_refusal(round, seat, move)
        case "draw":
            return _draw_refusal(round, seat)
        case "claim":
            return _call_refusal(round, seat)
        case "counter":
            return _counter_refusal(round, seat)
    return None


def _play_refusal(round: Round, seat: int, move: Move) -> Refusal | None:
    if move.card is None or move.card not in round.hands[seat]:
        return "card_not_held"
    if reason := _card_refusal(round, seat, move.card):
        return reason
    if names_a_suit(round.rules, move.card):
        return None if move.suit else "suit_required"
    return "suit_not_allowed" if move.suit else None


def _card_refusal(round: Round, seat: int, card: Card) -> CardRefusal | None:
    rules, top = round.rules, round.top
    if len(round.hands[seat]) == 1 and rules.last_card == "kept":
        return "last_card"
    if round.penalty and not adds_to_debt(rules, top, card):
        return "must_answer_penalty"
    return None if follows(rules, top, round.suit, card) else "card_does_not_match"


def _draw_refusal(round: Round, seat: int) -> Refusal | None:
    if round.rules.free_draw or round.penalty:
        return None
    can_play = any(_play_refusal(round, seat, play) is None for play in _plays(round, seat))
    return "must_play" if can_play else None


def _reach_refusal(round: Round, seat: int) -> Refusal | None:
    on_anothers_card = round.in_window and round.played_by not in (None, seat)
    if round.result or on_anothers_card:
        return "wrong_phase"
    if not round.rules.reach or seat in round.reach:
        return "cannot_reach"
    return None if ordinary_waits(round.rules, round.hands[seat]) else "cannot_reach"


def _call_refusal(round: Round, seat: int) -> Refusal | None:
    """A call needs a hand that makes the table card, no barred rank, and reach declared in time.

    A hand that adds up to a Joker may call one whatever its ranks, and without reach.
    """
    hand = round.hands[seat]
    if not _makes_table_card(round, seat):
        return "hand_does_not_make"
    if is_joker(round.top) and sums_to_joker(round.rules, hand):
        return None
    if is_barred(round.rules, hand):
        return "barred_rank"
    return "no_reach" if seat in round.quiet else None


def _counter_refusal(round: Round, seat: int) -> Refusal | None:
    """A counter needs only a hand that makes the called card. Reach and bars do not matter."""
    return None if _makes_table_card(round, seat) else "hand_does_not_make"


def _not_asked_for_lack_of_reach(round: Round, seat: int) -> bool:
    """Whether the seat was left out of a window because it had not declared reach.

    Its call is then refused with the real reason, rather than with `not_your_turn`.
    """
    # Everyone is asked about a Joker, in reach or not.
    if round.result or seat not in round.quiet or is_joker(round.top):
        return False
    return round.phase == "claim" or _call_refusal(round, seat) == "no_reach"


def _makes_table_card(round: Round, seat: int) -> bool:
    return value_of(round.rules, round.top) in makes(round.rules, round.hands[seat])
