"""The fast path: the rest of a round with every hand known, and every seat playing as `greedy`.

It is tested move for move against `games.rules` on random games. It stops where the stock runs
out, so it never reshuffles.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from games.rules.cards import SUITS, Suit
from games.rules.moves import Move
from games.rules.scoring import BURST_PAYMENT
from games.rules.views import Position

from .chart import Chart, Mask, Shape


class Deal(NamedTuple):
    """Where every card is. Hands and their shapes are by seat; the stock has its top last."""

    hands: list[Mask]
    shapes: list[Shape]
    stock: list[int]


class Playout:
    def __init__(self, chart: Chart, position: Position, deal: Deal) -> None:
        round = position.round
        self.chart, self.rules = chart, chart.rules
        self.hands, self.shapes, self.stock = deal.hands[:], deal.shapes[:], deal.stock[:]
        self.top, self.named = chart.index[round.top], round.suit
        self.played_by, self.direction = round.played_by, round.direction
        self.penalty = round.penalty
        self.seat = position.seat
        self.points = [0] * len(self.hands)
        self.over = False
        # The values that each seat would call.
        self.calls = [
            (chart.waits if seat in position.reach else chart.calls_unreached).get(shape, 0)
            for seat, shape in enumerate(self.shapes)
        ]

    def make(self, move: Move) -> None:
        """The position's own move, in a turn or in the window on a played card."""
        if move.card:
            self._play(self.chart.index[move.card], move.suit)
        elif move.type == "draw":
            self._draw()
        elif move.type == "pass":
            self._end_drawn_turn()
        else:
            assert self.played_by is not None
            declining = self.seat if move.type == "decline" else None
            self.seat = self.played_by
            self._close_window(declining)

    def run(self, turns: int) -> None:
        for _ in range(turns):
            if self.over:
                return
            if not self._play_favourite():
                self._draw()

    def _play_favourite(self) -> bool:
        chart, hand = self.chart, self.hands[self.seat]
        options = hand & chart.playable(self.top, self.named, self.penalty > 0)
        if not options or (hand.bit_count() == 1 and self.rules.last_card == "kept"):
            return False
        card = chart.favourite(options, self.shapes[self.seat])
        self._play(card, self._suit_most_held(hand ^ 1 << card) if chart.names_a_suit[card] else None)
        return True

    def _suit_most_held(self, hand: Mask) -> Suit:
        return max(reversed(SUITS), key=lambda suit: (hand & self.chart.suits[suit]).bit_count())

    def _play(self, card: int, named: Suit | None) -> None:
        seat = self.played_by = self.seat
        self.top, self.named = card, named
        self.hands[seat] ^= 1 << card
        self.shapes[seat] -= self.chart.shape[card]
        self.calls[seat] = self.chart.waits.get(self.shapes[seat], 0)
        self._close_window()

    def _close_window(self, declining: int | None = None) -> None:
        chart, seat, card, seats = self.chart, self.seat, self.top, len(self.hands)
        value = 1 << chart.value[card]
        for calls in self.calls:
            if calls & value and self._settle_calls(value, declining):
                return
        if not self.hands[seat]:
            for other, hand in enumerate(self.hands):
                self._pay([other], seat, hand.bit_count())
            return
        self.penalty += chart.debt[card]
        if chart.reverses[card]:
            self.direction *= -1
        self.seat = (seat + chart.steps[card] * self.direction) % seats

    def _settle_calls(self, value: Mask, declining: int | None) -> bool:
        seat, seats = self.seat, len(self.hands)
        onward = ((seat + steps * self.direction) % seats for steps in range(1, seats))
        callers = [other for other in onward if self.calls[other] & value and other != declining]
        countered = self.rules.counter and self.chart.makes.get(self.shapes[seat], 0) & value
        for caller in callers if self.rules.several_claims == "all" else callers[:1]:
            if countered:
                self._pay([caller], seat, 2 * self._worth(caller))
            else:
                self._pay([seat], caller, self._worth(caller))
        return bool(callers)

    def _draw(self) -> None:
        chart, rules, seat = self.chart, self.rules, self.seat
        owed, self.penalty = self.penalty, 0
        shape_before = self.shapes[seat]
        for _ in range(min(owed or 1, len(self.stock))):
            card = self.stock.pop()
            self.hands[seat] |= 1 << card
            self.shapes[seat] += chart.shape[card]
            if self.hands[seat].bit_count() == rules.hand_limit:
                for other in range(len(self.hands)):
                    self._pay([seat], other, BURST_PAYMENT)
                return
        self.calls[seat] = chart.waits.get(self.shapes[seat], 0)
        if rules.self_draw_win and self._draws_the_win(shape_before):
            return
        if not (rules.play_after_draw and not owed and self.stock and self._play_favourite()):
            self._end_drawn_turn()

    def _draws_the_win(self, shape_before: Shape) -> bool:
        chart, seat = self.chart, self.seat
        calls = chart.waits if shape_before in chart.can_reach else chart.calls_unreached
        if not calls.get(self.shapes[seat], 0) >> chart.value[self.top] & 1:
            return False
        if self.played_by is None or self.played_by == seat:
            payers = [other for other in range(len(self.hands)) if other != seat]
        else:
            payers = [self.played_by]
        self._pay(payers, seat, self._worth(seat))
        return True

    def _end_drawn_turn(self) -> None:
        self.over = not self.stock
        self.seat = (self.seat + self.direction) % len(self.hands)

    def _worth(self, caller: int) -> int:
        return self.chart.value[self.top] * self.hands[caller].bit_count()

    def _pay(self, payers: Sequence[int], payee: int, points: int) -> None:
        """Any payment ends the round."""
        self.over, share = True, ceil(points / len(payers))
        for payer in payers:
            self.points[payer] -= share
            self.points[payee] += share
