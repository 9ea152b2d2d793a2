"""The deals that `hard` samples must agree with what its seat has seen."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.bots.montecarlo.determinize import sample_deals
from games.bots.montecarlo.evaluate import call_risks
from games.bots.montecarlo.observations import observe_hands
from games.bots.montecarlo.tables import tables_for
from games.rules.cards import rank_of, suit_of
from games.rules.events import TimedOut, WindowAnswered, WindowClosed
from games.rules.moves import DECLINE, DRAW, Move
from games.rules.options import DEN, DOBON, PRESETS
from games.rules.projection.build import position_of
from games.rules.round.apply import apply_move
from games.rules.round.deal import deal
from games.rules.round.hands import ordinary_waits, total, value_of, waits
from tests.support.played_rounds import any_move, seen, turns, with_reach
from tests.support.random_games import setups


def sampled_deals(position, count=400):
    """Sample deals, and decode each one into its hands and its stock."""
    tables = tables_for(position.rules)
    hands, stock = sample_deals(tables, position, count, np.random.default_rng(0))

    def cards(bitset):
        return tuple(card for card, bit in tables.index.items() if bitset >> bit & 1)

    return [
        (list(map(cards, hands[:, n].tolist())), [tables.cards[card] for card in stock[:, n]])
        for n in range(count)
    ]


def share_of_hands(test, seat, *, rules, deck, moves):
    """The share of the hands sampled for `seat` that pass `test`.

    They are sampled for the seat that is next to act after `moves`, during which nobody calls.
    """
    round, events = with_reach(*deal(rules, 2, "seed", stacked=tuple(deck.split())))
    moves = [Move("play", move) if isinstance(move, str) else move for move in moves]
    while moves or round.in_window:
        move = DECLINE if round.in_window else moves.pop(0)
        round, caused = apply_move(round, round.waiting_on[0], move)
        round, events = with_reach(round, [*events, *caused])
    return np.mean([test(hands[seat]) for hands, _ in sampled_deals(seen(round, events))])


@given(setups(), st.integers(0, 2**32))
def test_every_sample_is_a_deal_of_the_unseen_cards(setup, seed):
    rng = Random(seed)
    for round, events in turns(setup.rules, setup.players, rng, any_move)[::-15][:3]:
        unseen = sorted([*round.stock, *(card for hand in round.hands for card in hand)])
        for hands, stock in sampled_deals(seen(round, events), 20):
            assert sorted(hands[round.turn]) == sorted(round.hands[round.turn])
            assert list(map(len, hands)) == list(map(len, round.hands))
            in_stock = stock[: len(round.stock)]
            assert sorted([*in_stock, *(card for hand in hands for card in hand)]) == unseen
            reshuffled = round.discards[:-1] if setup.rules.empty_stock == "reshuffle" else ()
            assert sorted(stock[len(round.stock) :]) == sorted(reshuffled)


@pytest.mark.parametrize(("hand", "share"), [("2H 4D AC 5H", 1), ("KH QH JH 10H", 0)])
def test_reach_shows_whether_a_hand_waits(hand, share):
    table = {"rules": DOBON, "deck": f"KS QS JS 10S {hand} 7S", "moves": []}
    found = share_of_hands(lambda hand: bool(ordinary_waits(DOBON, hand)), 1, **table)
    assert found == pytest.approx(share, abs=0.01)


def test_a_forced_draw_shows_that_no_card_but_the_new_one_follows():
    def followers(hand):
        return sum(suit_of(card) == "S" or rank_of(card) in (0, 13) for card in hand)

    table = {"rules": DEN, "deck": "KS QS JS 10S 9H QH JH 10H 7S"}
    moves = ["KS", DRAW, Move("pass")]
    assert share_of_hands(lambda hand: followers(hand) <= 1, 1, **table, moves=moves) == 1


def test_a_card_that_went_uncalled_is_not_what_the_hand_waits_on():
    def share_summing_to(value):
        table = {"rules": DOBON, "deck": "KS 4S JS 10S AH 4D AC 5H QS", "moves": []}
        return share_of_hands(lambda hand: total(DOBON, hand) == value, 1, **table)

    assert share_summing_to(12) < 0.03 < 0.1 < share_summing_to(11)


def test_a_window_that_timed_out_says_nothing_about_the_hand():
    def uncalled(*timeouts):
        round, dealt = deal(DOBON, 2, "seed")
        closing = [*timeouts, WindowAnswered(1, "decline"), WindowClosed("claim", ())]
        return observe_hands(tables_for(DOBON), position_of(round, 0, [*dealt, *closing]))[1][
            -1
        ].uncalled

    assert uncalled()
    assert not uncalled(TimedOut(1))


@pytest.mark.parametrize("ruleset", PRESETS)
def test_the_risks_add_up_to_about_the_calls_that_were_really_there(ruleset):
    rng, rules, estimated = Random(2), PRESETS[ruleset], []
    while len(estimated) < 800:
        for round, events in turns(rules, 4, rng)[2::4]:
            others = [round.hands[seat] for seat in round.others(round.turn)]
            called = {value for hand in others for value in waits(rules, hand)}
            found = call_risks(seen(round, events), [None] * 4, rng).items()
            estimated += [(risk, value_of(rules, card) in called) for card, risk in found]
    estimates, truths = np.array(estimated).T
    assert estimates.sum() == pytest.approx(truths.sum(), rel=0.3)
    assert estimates[truths == 1].mean() > 1.5 * estimates[truths == 0].mean()
