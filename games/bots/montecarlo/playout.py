"""Playouts (rollouts): the rest of a round, with every hand known and every seat playing `greedy`.

This is the fast path: a second implementation of a round, which advances thousands of playouts at
once. Every seat declares reach, calls and counters whenever it can.
tests/unit/bots/test_fast_path.py checks that it ends rounds as the engine in `games.rules` does.

The two differ under `empty_stock: reshuffle`. A playout never reshuffles: it draws from one fixed
stock, which `sample_deals` has extended with the discards, in random order. So:

- The discards are captured at the position being searched. The engine takes them later, when the
  stock's last card is drawn.
- The position's table card, and every card played during the playout, are never drawn again. The
  engine reshuffles all of them but the one then on top.
- There is no second reshuffle. When the extended stock runs out, the round ends as it does under
  `empty_stock: draw`: exhausted, for no points, unless that draw bursts or wins by self-draw. With
  nothing beneath the position's table card, that happens at the end of the present stock.
- The engine stops reshuffling after `MAX_RESHUFFLES` in a round. The stock is extended even then.
"""

from collections.abc import Sequence

import numpy as np

from games.rules.events import WindowClosed
from games.rules.moves import CLAIM, COUNTER, PASS, REACH, Move
from games.rules.projection.types import Position
from games.rules.round.scoring import BURST_PAYMENT, COUNTER_MULTIPLIER

from .bitsets import BoolArray, IntArray, has_bit, popcount
from .determinize import Deals
from .tables import NAMED_SUITS, RuleTables, class_of


class Playouts:
    """One playout for each pair of a first move and a deal.

    Playout number `m * number of deals + d` makes `moves[m]` in deal `d`. Before the seat has
    drawn, the move `pass` stands for drawing and then playing nothing.

    `turn` is the seat whose turn it is, if that is not the position's own. The first move then
    answers a window or, outside one, is `reach` or else `decline` to stay out of reach.

    `hands`, `signatures`, `calls` and `points` are indexed by [seat, playout], and the rest of the
    state by playout. Playouts take different branches, so each private method takes `ids`, the
    numbers of the playouts to which it applies.
    """

    def __init__(
        self,
        tables: RuleTables,
        position: Position,
        deals: Deals,
        moves: Sequence[Move],
        turn: int | None = None,
    ):
        round, (seats, count) = position.round, deals.hands.shape
        self.tables, self.rules, self.stock = tables, tables.rules, deals.stock
        self.seats = np.arange(seats)[:, None]  # a column, to broadcast against playouts
        self.deal = np.tile(np.arange(count), len(moves))  # the deal that each playout uses

        signatures = tables.signatures(deals.hands)
        self.hands = np.tile(deals.hands, len(moves))
        self.signatures = np.tile(signatures, len(moves))
        # The bitset of values that each seat could call now.
        self.calls = np.tile(tables.calls(signatures, position.reach), len(moves))
        self.points = np.zeros_like(self.hands)

        def filled(value: int) -> IntArray:
            return np.full_like(self.deal, value)

        self.seat = filled(position.seat if turn is None else turn)
        self.direction = filled(round.direction)
        self.top = filled(tables.index[round.top])
        self.named_suit = filled(NAMED_SUITS.index(round.suit))
        self.played_by = filled(-1 if round.played_by is None else round.played_by)
        self.penalty = filled(round.penalty)
        self.stock_used = filled(0)  # how many cards have been drawn
        self.over = np.zeros(len(self.deal), np.bool_)
        for move, ids in zip(moves, np.arange(len(self.deal)).reshape(-1, count), strict=True):
            self._make_first_move(position, move, ids)

    def play_turns(self, turns: int) -> None:
        """Advance each unfinished playout by up to `turns` turns."""
        for _ in range(turns):
            if len(ids := np.flatnonzero(~self.over)):
                self._draw(self._play_if_able(ids))

    def _make_first_move(self, position: Position, move: Move, ids: IntArray) -> None:
        if move.card:
            self.named_suit[ids] = NAMED_SUITS.index(move.suit)
            self._play(ids, np.full_like(ids, self.tables.index[move.card]))
        elif position.phase == "claim":
            self._answer_claim_window(position, ids, calling=move == CLAIM)
        elif position.phase == "counter":
            self._answer_counter_window(position, ids, countering=move == COUNTER)
        elif move == CLAIM:
            self._score_self_draws(ids)
        elif move == REACH:
            hands = self.signatures[position.seat, ids]
            self.calls[position.seat, ids] = self.tables.waits[class_of(hands)]
        elif position.phase == "drawn":
            self._end_drawn_turn(ids)
        elif move.type != "decline":
            self._draw(ids, then_pass=move == PASS)

    def _answer_claim_window(self, position: Position, ids: IntArray, *, calling: bool) -> None:
        played_by, value = position.round.played_by, self.tables.value[self.top[ids]]
        # Tenhō needs no reach.
        waits = self.tables.waits[class_of(self.signatures[:, ids])]
        callers = has_bit(waits if played_by is None else self.calls[:, ids], value)
        callers[position.seat] = calling
        if played_by is None:
            called = callers.any(axis=0)
            self._score_tenho(ids[called], callers[:, called])
        else:
            callers[played_by] = False
            self._close_window(ids, callers)

    def _answer_counter_window(
        self, position: Position, ids: IntArray, *, countering: bool
    ) -> None:
        *_, closed = (event for event in position.events if isinstance(event, WindowClosed))
        worth = np.isin(self.seats, closed.callers) * self._call_worth(ids)
        self._end_round(ids, worth * -COUNTER_MULTIPLIER if countering else worth)

    def _play_if_able(self, ids: IntArray) -> IntArray:
        """Play `greedy`'s card wherever the seat can play. Returns the playouts where it cannot."""
        tables, seat, top = self.tables, self.seat[ids], self.top[ids]
        hand = self.hands[seat, ids]
        options = hand & tables.follows[top, self.named_suit[ids]]
        options &= np.where(self.penalty[ids], tables.adds_to_debt[top], -1)  # -1 has all bits set
        able = options != 0
        if self.rules.last_card == "kept":
            able &= (hand & (hand - 1)) != 0  # the hand has at least two cards
        playing = ids[able]
        cards = tables.greedy_card(options[able], self.signatures[seat[able], playing])
        if self.rules.eight != "open":
            self._name_suits(playing, cards, hand[able] ^ (1 << cards))
        self._play(playing, cards)
        unable: IntArray = ids[~able]
        return unable

    def _name_suits(self, ids: IntArray, cards: IntArray, left: IntArray) -> None:
        """Where the card names a suit, name the one most held among the cards `left`.

        The suits are searched in reverse, because `greedy` takes the last suit on a tie.
        """
        naming = np.flatnonzero(self.tables.names_a_suit[cards])
        held = popcount(left[naming] & self.tables.suits[::-1, None])
        self.named_suit[ids[naming]] = len(held) - 1 - held.argmax(axis=0)

    def _play(self, ids: IntArray, cards: IntArray) -> None:
        tables, seat = self.tables, self.seat[ids]
        self.top[ids], self.played_by[ids] = cards, seat
        self.hands[seat, ids] ^= 1 << cards
        signatures = self.signatures[seat, ids] - tables.signature[cards]
        self.signatures[seat, ids] = signatures
        self.calls[seat, ids] = 0  # a seat cannot call its own card
        callers = has_bit(self.calls.take(ids, axis=1), tables.value[cards])
        self.calls[seat, ids] = tables.waits[class_of(signatures)]
        self._close_window(ids, callers)

    def _close_window(self, ids: IntArray, callers: BoolArray) -> None:
        """Score any calls on the table card, and apply its effect."""
        tables, seat, cards = self.tables, self.seat[ids], self.top[ids]
        called = callers.any(axis=0)
        self._score_calls(ids[called], callers[:, called])
        if self.rules.last_card == "wins":
            out = ids[(self.hands[seat, ids] == 0) & ~called]
            self._end_round(out, -popcount(self.hands[:, out]))
        self.penalty[ids] += tables.debt[cards]
        direction = self.direction[ids] = self.direction[ids] * tables.direction_factor[cards]
        self.seat[ids] = (seat + tables.steps[cards] * direction) % len(self.seats)

    def _score_calls(self, ids: IntArray, callers: BoolArray) -> None:
        """End the playouts whose card was called. A counter reverses and doubles the points."""
        seat, value = self.seat[ids], self.tables.value[self.top[ids]]
        if self.rules.several_claims == "nearest":
            steps = (self.seats - seat) * self.direction[ids] % len(self.seats)
            callers = steps == np.where(callers, steps, len(self.seats)).min(axis=0)
        worth = callers * self._call_worth(ids)
        if self.rules.counter:
            countered = has_bit(self.tables.makes[class_of(self.signatures[seat, ids])], value)
            worth[:, countered] *= -COUNTER_MULTIPLIER
        self._end_round(ids, worth)

    def _score_tenho(self, ids: IntArray, callers: BoolArray) -> None:
        if self.rules.several_claims == "nearest":
            callers = self.seats == callers.argmax(axis=0)
        payers = (~callers).sum(axis=0)
        shares = -(-self._call_worth(ids) // np.maximum(payers, 1)) * callers  # rounded up
        self.points[:, ids] = np.where(callers, shares * payers, -shares.sum(axis=0))
        self.over[ids] = True

    def _call_worth(self, ids: IntArray) -> IntArray:
        """What a call on the table card would be worth to each seat."""
        worth: IntArray = self.tables.value[self.top[ids]] * popcount(self.hands[:, ids])
        return worth

    def _draw(self, ids: IntArray, *, then_pass: bool = False) -> None:
        """Draw one card, or the whole debt, and finish the turn: a self-draw, a play or a pass."""
        tables, rules, seat, owed = self.tables, self.rules, self.seat[ids], self.penalty[ids]
        self.penalty[ids] = 0
        had_reach = tables.can_reach[class_of(self.signatures[seat, ids])]
        wanted = np.maximum(owed, 1)
        for taken in range(wanted.max(initial=0)):
            self._take_a_card(ids[(wanted > taken) & (self.stock_used[ids] < len(self.stock))])
        classes = class_of(self.signatures[seat, ids])
        waits = self.calls[seat, ids] = tables.waits[classes]
        if rules.self_draw_win:
            calls = np.where(had_reach, waits, tables.calls_without_reach[classes])
            calling = has_bit(calls, tables.value[self.top[ids]]) & ~self.over[ids]
            self._score_self_draws(ids[calling])
        going_on = ~self.over[ids]
        if rules.play_after_draw and not then_pass:
            may_play = going_on & (owed == 0) & (self.stock_used[ids] < len(self.stock))
            self._end_drawn_turn(self._play_if_able(ids[may_play]))
            going_on &= ~may_play
        self._end_drawn_turn(ids[going_on])

    def _take_a_card(self, ids: IntArray) -> None:
        ids = ids[~self.over[ids]]
        seat, cards = self.seat[ids], self.stock[self.stock_used[ids], self.deal[ids]]
        self.stock_used[ids] += 1
        hand = self.hands[seat, ids] = self.hands[seat, ids] | (1 << cards)
        self.signatures[seat, ids] += self.tables.signature[cards]
        if self.rules.hand_limit and len(burst := ids[popcount(hand) == self.rules.hand_limit]):
            self._end_round(burst, np.full_like(self.seats, BURST_PAYMENT))

    def _score_self_draws(self, ids: IntArray) -> None:
        seat, player = self.seat[ids], self.played_by[ids]
        payers = np.where((player < 0) | (player == seat), self.seats != seat, self.seats == player)
        worth = self.tables.value[self.top[ids]] * popcount(self.hands[seat, ids])
        self._end_round(ids, payers * (-worth // payers.sum(axis=0)))  # each share is rounded up

    def _end_drawn_turn(self, ids: IntArray) -> None:
        """Give the turn to the next seat, or end the round as exhausted if the stock is empty."""
        self.over[ids] = self.stock_used[ids] == len(self.stock)
        self.seat[ids] = (self.seat[ids] + self.direction[ids]) % len(self.seats)

    def _end_round(self, ids: IntArray, gains: IntArray) -> None:
        """End the round, giving each other seat its `gains`, which may be negative.

        The seat whose turn it is pays their sum. Its own entry in `gains` is ignored.
        """
        own = self.seats == self.seat[ids]
        gains = gains * ~own
        self.points[:, ids], self.over[ids] = gains - own * gains.sum(axis=0), True
