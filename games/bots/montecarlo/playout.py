"""The fast path: the rest of a round with every hand known, and every seat playing as `greedy`.

It is tested against `games.rules` on random games. It stops where the stock runs out, so it
never reshuffles. Each step takes `at`, the playouts to which it applies.
"""

from collections.abc import Sequence

import numpy as np

from games.rules.moves import Move
from games.rules.projection.types import Position
from games.rules.round.scoring import BURST_PAYMENT

from .bitsets import Flags, Ints, has, size
from .determinize import Deals
from .tables import NAMED_SUITS, RuleTables, kind_of


class Playouts:
    """Each of the position's moves, made in each deal: playout `move * deals + deal`.

    Before a draw, `pass` stands for drawing and then playing nothing.
    """

    def __init__(self, tables: RuleTables, position: Position, deals: Deals, moves: Sequence[Move]):
        round, (seats, count) = position.round, deals.hands.shape
        self.tables, self.rules, self.stock = tables, tables.rules, deals.stock
        self.seats = np.arange(seats)[:, None]
        self.deal = np.tile(np.arange(count), len(moves))

        shapes = tables.shapes(deals.hands)
        self.hands, self.shapes = np.tile(deals.hands, len(moves)), np.tile(shapes, len(moves))
        self.calls = np.tile(tables.calls(shapes, position.reach), len(moves))
        self.points = np.zeros_like(self.hands)

        def everywhere(value: int) -> Ints:
            return np.full_like(self.deal, value)

        self.seat, self.direction = everywhere(position.seat), everywhere(round.direction)
        self.top, self.named = (
            everywhere(tables.index[round.top]),
            everywhere(NAMED_SUITS.index(round.suit)),
        )
        self.played_by = everywhere(-1 if round.played_by is None else round.played_by)
        self.penalty, self.drawn = everywhere(round.penalty), everywhere(0)
        self.over = np.zeros(len(self.deal), np.bool_)
        for move, at in zip(moves, np.arange(len(self.deal)).reshape(-1, count), strict=True):
            self._make(move, at, has_drawn=position.phase == "drawn")

    def play_turns(self, turns: int) -> None:
        for _ in range(turns):
            if len(at := np.flatnonzero(~self.over)):
                self._draw(self._play_or_else(at))

    def _make(self, move: Move, at: Ints, *, has_drawn: bool) -> None:
        if move.card:
            self.named[at] = NAMED_SUITS.index(move.suit)
            self._play(at, np.full_like(at, self.tables.index[move.card]))
        elif has_drawn:
            self._end_drawn_turn(at)
        else:
            self._draw(at, then_pass=move.type == "pass")

    def _play_or_else(self, at: Ints) -> Ints:
        """Plays where a card can be played, and returns the others."""
        tables, seat, top = self.tables, self.seat[at], self.top[at]
        hand = self.hands[seat, at]
        options = hand & tables.follows[top, self.named[at]]
        options &= np.where(self.penalty[at], tables.adds_to_debt[top], -1)
        able = options != 0
        if self.rules.last_card == "kept":
            able &= hand & hand - 1 != 0
        playing = at[able]
        cards = tables.greedy_card(options[able], self.shapes[seat[able], playing])
        if self.rules.eight != "open":
            self._name_suits(playing, cards, hand[able] ^ 1 << cards)
        self._play(playing, cards)
        unable: Ints = at[~able]
        return unable

    def _name_suits(self, at: Ints, cards: Ints, left: Ints) -> None:
        naming = np.flatnonzero(self.tables.names_a_suit[cards])
        held = size(left[naming] & self.tables.suits[::-1, None])
        self.named[at[naming]] = len(held) - 1 - held.argmax(axis=0)

    def _play(self, at: Ints, cards: Ints) -> None:
        tables, seat = self.tables, self.seat[at]
        self.top[at], self.played_by[at] = cards, seat
        self.hands[seat, at] ^= 1 << cards
        shapes = self.shapes[seat, at] = self.shapes[seat, at] - tables.shape[cards]
        self.calls[seat, at] = 0
        callers = has(self.calls.take(at, axis=1), tables.value[cards])
        self.calls[seat, at] = tables.waits[kind_of(shapes)]
        called = callers.any(axis=0)
        self._settle_calls(at[called], callers[:, called])
        if self.rules.last_card == "wins":
            out = at[(shapes == 0) & ~called]
            self._settle(out, -size(self.hands[:, out]))
        self.penalty[at] += tables.debt[cards]
        direction = self.direction[at] = self.direction[at] * tables.direction_factor[cards]
        self.seat[at] = (seat + tables.steps[cards] * direction) % len(self.seats)

    def _settle_calls(self, at: Ints, callers: Flags) -> None:
        seat, value = self.seat[at], self.tables.value[self.top[at]]
        if self.rules.several_claims == "nearest":
            steps = (self.seats - seat) * self.direction[at] % len(self.seats)
            callers = steps == np.where(callers, steps, len(self.seats)).min(axis=0)
        worth = callers * value * size(self.hands[:, at])
        if self.rules.counter:
            worth[:, has(self.tables.makes[kind_of(self.shapes[seat, at])], value)] *= -2
        self._settle(at, worth)

    def _draw(self, at: Ints, *, then_pass: bool = False) -> None:
        tables, rules, seat, owed = self.tables, self.rules, self.seat[at], self.penalty[at]
        self.penalty[at] = 0
        had_reach = tables.can_reach[kind_of(self.shapes[seat, at])]
        wanted = np.maximum(owed, 1)
        for taken in range(wanted.max(initial=0)):
            self._take_a_card(at[(wanted > taken) & (self.drawn[at] < len(self.stock))])
        kinds = kind_of(self.shapes[seat, at])
        waits = self.calls[seat, at] = tables.waits[kinds]
        if rules.self_draw_win:
            calls = np.where(had_reach, waits, tables.calls_unreached[kinds])
            self._settle_self_draws(at[has(calls, tables.value[self.top[at]]) & ~self.over[at]])
        going_on = ~self.over[at]
        if rules.play_after_draw and not then_pass:
            may_play = going_on & (owed == 0) & (self.drawn[at] < len(self.stock))
            self._end_drawn_turn(self._play_or_else(at[may_play]))
            going_on &= ~may_play
        self._end_drawn_turn(at[going_on])

    def _take_a_card(self, at: Ints) -> None:
        at = at[~self.over[at]]
        seat, cards = self.seat[at], self.stock[self.drawn[at], self.deal[at]]
        self.drawn[at] += 1
        hand = self.hands[seat, at] = self.hands[seat, at] | 1 << cards
        self.shapes[seat, at] += self.tables.shape[cards]
        if self.rules.hand_limit and len(burst := at[size(hand) == self.rules.hand_limit]):
            self._settle(burst, np.full_like(self.seats, BURST_PAYMENT))

    def _settle_self_draws(self, at: Ints) -> None:
        seat, player = self.seat[at], self.played_by[at]
        payers = np.where((player < 0) | (player == seat), self.seats != seat, self.seats == player)
        worth = self.tables.value[self.top[at]] * size(self.hands[seat, at])
        self._settle(at, payers * (-worth // payers.sum(axis=0)))  # each share is rounded up

    def _end_drawn_turn(self, at: Ints) -> None:
        self.over[at] = self.drawn[at] == len(self.stock)
        self.seat[at] = (self.seat[at] + self.direction[at]) % len(self.seats)

    def _settle(self, at: Ints, gains: Ints) -> None:
        """Ends the round. What the other seats gain, the seat whose turn it is pays."""
        own = self.seats == self.seat[at]
        gains = gains * ~own
        self.points[:, at], self.over[at] = gains - own * gains.sum(axis=0), True
