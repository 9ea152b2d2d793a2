"""The one judge of moves. Validation, `you.legal` and the bots all ask `refusal`."""

from collections.abc import Iterator

from .cards import SUITS, Card, is_joker, rank_of, suit_of
from .hands import is_barred, makes, ordinary_waits, sums_to_joker, value_of
from .moves import CLAIM, COUNTER, DECLINE, DRAW, PASS, REACH, Move, MoveType, Refusal
from .options import Rules
from .round import Round


def legal_moves(round: Round, seat: int) -> tuple[Move, ...]:
    """Plays come first, in the order of the hand."""
    candidates = (*_plays(round, seat), DRAW, PASS, CLAIM, COUNTER, DECLINE, REACH)
    return tuple(move for move in candidates if is_legal(round, seat, move))


def is_legal(round: Round, seat: int, move: Move) -> bool:
    return refusal(round, seat, move) is None


def refusal(round: Round, seat: int, move: Move) -> Refusal | None:
    """Why the seat may not make this move. It never depends on a card hidden from the seat."""
    if move.type == "reach":
        return _reach_refusal(round, seat)
    if move.type == "claim" and _missed_for_lack_of_reach(round, seat):
        return _call_refusal(round, seat)
    if seat not in round.waiting_on:
        return "not_your_turn"
    if not _phase_allows(round, move.type):
        return "wrong_phase"
    match move.type:
        case "play":
            return _play_refusal(round, seat, move)
        case "draw":
            return _draw_refusal(round, seat)
        case "claim":
            return _call_refusal(round, seat)
        case "counter":
            return None if _makes_table_card(round, seat) else "hand_does_not_make"
        case "pass" | "decline":
            return None


def follows(round: Round, card: Card) -> bool:
    """Whether the card goes on the table card, when no debt is owed."""
    rules, top = round.rules, round.top
    if is_joker(card) or is_joker(top):
        return True
    if rank_of(card) == 8 and rules.eight != "suit":
        return True
    if rank_of(top) == 8 and rules.eight == "open":
        return True
    return rank_of(card) == rank_of(top) or suit_of(card) == (round.suit or suit_of(top))


def names_a_suit(rules: Rules, card: Card) -> bool:
    return rank_of(card) == 8 and rules.eight != "open"


def _plays(round: Round, seat: int) -> Iterator[Move]:
    for card in round.hands[seat]:
        if names_a_suit(round.rules, card):
            yield from (Move("play", card, suit) for suit in SUITS)
        else:
            yield Move("play", card)


def _phase_allows(round: Round, move_type: MoveType) -> bool:
    match round.phase, move_type:
        case "drawn", "play":
            return round.may_play_drawn
        case "drawn", "claim":
            return round.rules.self_draw_win
        case ("turn", "play" | "draw") | ("drawn", "pass"):
            return True
        case ("claim", "claim" | "decline") | ("counter", "counter" | "decline"):
            return True
    return False


def _play_refusal(round: Round, seat: int, move: Move) -> Refusal | None:
    hand = round.hands[seat]
    if move.card is None or move.card not in hand:
        return "card_not_held"
    if len(hand) == 1 and round.rules.last_card == "kept":
        return "last_card"
    if round.penalty and not _adds_to_debt(round, move.card):
        return "must_answer_penalty"
    if not follows(round, move.card):
        return "card_does_not_match"
    if names_a_suit(round.rules, move.card):
        return None if move.suit else "suit_required"
    return "suit_not_allowed" if move.suit else None


def _adds_to_debt(round: Round, card: Card) -> bool:
    if not round.rules.stacking:
        return False
    if is_joker(card):
        return round.rules.joker_penalty > 0
    return rank_of(card) == rank_of(round.top) == 2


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
    hand = round.hands[seat]
    if not _makes_table_card(round, seat):
        return "hand_does_not_make"
    if is_joker(round.top) and sums_to_joker(round.rules, hand):
        return None
    if is_barred(round.rules, hand):
        return "barred_rank"
    return "no_reach" if seat in round.quiet else None


def _missed_for_lack_of_reach(round: Round, seat: int) -> bool:
    """Whether a caller was never asked, and should hear why instead of "not your turn"."""
    # Everyone is asked about a Joker, in reach or not.
    if round.result or seat not in round.quiet or is_joker(round.top):
        return False
    return round.phase == "claim" or _call_refusal(round, seat) == "no_reach"


def _makes_table_card(round: Round, seat: int) -> bool:
    return value_of(round.rules, round.top) in makes(round.rules, round.hands[seat])
