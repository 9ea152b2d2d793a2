"""Drawing from the stock: one card or a whole debt, with any burst or reshuffle that results."""

from typing import Final

from msgspec.structs import replace

from games.rules.cards import Cards
from games.rules.events import CardsDrawn

from .hands import can_be_called
from .shuffle import reshuffled
from .state import Round
from .transitions import (
    Step,
    end_round,
    give_turn,
    lacking_reach,
    prepend_events,
    prompt_seats,
    set_hand,
)

MAX_RESHUFFLES: Final = 10


def draw(round: Round, seat: int) -> Step:
    before = round
    round, cards = _take_cards(round, seat)
    round = replace(
        round,
        penalty=0,
        quiet=lacking_reach(round, (seat,) if round.rules.self_draw_win else ()),
        may_play_drawn=round.rules.play_after_draw and not before.penalty and bool(round.stock),
    )
    round, lapsed = set_hand(round, seat, round.hands[seat] + cards)
    drawn = CardsDrawn(seat, len(cards), round.reshuffles > before.reshuffles, cards)
    return prepend_events((drawn, *lapsed), _after_drawing(round, seat))


def would_burst(round: Round, seat: int) -> bool:
    """Whether drawing now would burst the seat's hand. No hidden card affects the answer."""
    limit, held = round.rules.hand_limit, len(round.hands[seat])
    if limit is None or held + (round.penalty or 1) < limit:
        return False
    _, cards = _take_cards(round, seat)  # the stock may run out first
    return held + len(cards) == limit


def end_drawn_turn(round: Round) -> Step:
    if not round.stock:
        return end_round(round, "exhausted")
    return give_turn(replace(round, quiet=()), round.seat_after(round.turn))


def _take_cards(round: Round, seat: int) -> tuple[Round, Cards]:
    """Take the debt, or one card, from the stock. Stops early at a burst or if no card is left."""
    cards: Cards = ()
    while round.stock and len(cards) < (round.penalty or 1):
        cards += round.stock[:1]
        round = replace(round, stock=round.stock[1:])
        if len(round.hands[seat]) + len(cards) == round.rules.hand_limit:
            break
        if not round.stock:
            round = _restock(round)
    return round, cards


def _restock(round: Round) -> Round:
    """Shuffle the cards beneath the table card into a new stock, if the rules allow it."""
    under_top = round.discards[:-1]
    if round.rules.empty_stock == "draw" or not under_top or round.reshuffles == MAX_RESHUFFLES:
        return round
    nth = round.reshuffles + 1
    stock = reshuffled(round.seed, nth, under_top)
    return replace(round, stock=stock, discards=(round.top,), reshuffles=nth)


def _after_drawing(round: Round, seat: int) -> Step:
    """End the round on a burst, ask the seat what it does next, or end its turn.

    Whether the seat is asked never depends on which cards it holds, as that would reveal them.
    """
    rules = round.rules
    if len(round.hands[seat]) == rules.hand_limit:
        return end_round(round, "burst")
    if round.may_play_drawn or (rules.self_draw_win and can_be_called(rules, round.top)):
        return prompt_seats(round, "drawn", (seat,))
    return end_drawn_turn(round)
