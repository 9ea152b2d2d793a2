"""The Monte Carlo search's tables and playouts must agree with the rules engine."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.bots import easy, greedy
from games.bots.montecarlo.determinize import Deals, sample_deals
from games.bots.montecarlo.playout import Playouts
from games.bots.montecarlo.tables import class_of, tables_for
from games.rules.events import WindowAnswered
from games.rules.moves import CLAIM, COUNTER, DRAW, PASS, Move
from games.rules.options import DEN, PRESETS
from games.rules.round import hands
from games.rules.round.apply import apply_move
from games.rules.round.deal import deal
from games.rules.round.draw import MAX_RESHUFFLES
from games.rules.round.legality import legal_moves
from games.rules.round.shuffle import reshuffled
from tests.support import staged_rounds
from tests.support.played_rounds import any_move, moments, seen, turns, with_reach
from tests.support.random_games import setups

SEEDS = st.integers(0, 2**32)


def ending_on_the_engine(round, move):
    """The round at its end, after `move` and then `greedy` play. PASS may mean draw, then pass."""
    if move == PASS and round.phase == "turn":
        round, _ = with_reach(*apply_move(round, round.turn, DRAW))
        if round.phase != "drawn" or round.result or CLAIM in legal_moves(round, round.turn):
            move = None
    *_, (end, _) = moments(apply_move(round, round.turn, move)[0] if move else round, [], None)
    return end


def played_out(round, moves, stock, events=()):
    """A finished playout for each move, with the round's real hands and the given stock."""
    tables = tables_for(round.rules)
    deals = Deals(
        np.array([[tables.bitset(hand)] for hand in round.hands]),
        np.array([[tables.index[card]] for card in stock]),
    )
    playouts = Playouts(tables, seen(round, events), deals, moves, round.turn)
    playouts.play_turns(200)
    assert playouts.over.all()
    return playouts


def ending_of(playouts, number=0):
    """The points and the final hands of one playout."""
    index = playouts.tables.index
    bitsets = playouts.hands[:, number].tolist()
    held = [{card for card, bit in index.items() if (hand >> bit) & 1} for hand in bitsets]
    return tuple(playouts.points[:, number]), held


def hand_sets(final_hands):
    return [set(hand) for hand in final_hands]


def check_playouts(rules, players, rng):
    """Compare a playout with the engine for each move at a few turns of one round.

    The round's real cards are the only deal. Returns the kinds of ending that occurred.
    """
    endings = set()
    all_turns = turns(rules, players, rng, rng.choice([any_move, easy.choose, greedy.choose]))
    for round, _ in rng.sample(all_turns, min(3, len(all_turns))):
        moves = [move for move in legal_moves(round, round.turn) if move != CLAIM]
        moves += [PASS] if DRAW in moves else []
        playouts = played_out(round, moves, round.stock)
        for number, move in enumerate(moves):
            result = ending_on_the_engine(round, move).result
            assert ending_of(playouts, number) == (result.points, hand_sets(result.hands))
            endings.add(result.kind)
    return endings


@pytest.mark.parametrize(
    ("ruleset", "endings"),
    [("dobon", {"claim", "counter", "burst"}), ("den", {"claim", "self_draw", "exhausted"})],
)
def test_playouts_end_as_the_engine_does(ruleset, endings):
    rng = Random(1)
    met = [check_playouts(PRESETS[ruleset], rng.randint(2, 8), rng) for _ in range(60)]
    assert set().union(*met) >= endings


@settings(max_examples=200)
@given(setups(), SEEDS)
def test_playouts_end_as_the_engine_does_under_any_house_rules(setup, seed):
    # A playout cannot follow the engine through reshuffles. The tests below cover that rule.
    check_playouts(replace(setup.rules, empty_stock="draw"), setup.players, Random(seed))


@settings(max_examples=150)
@given(setups(), SEEDS)
def test_playouts_from_a_window_or_a_self_draw_end_as_the_engine_does(setup, seed):
    rules, rng = replace(setup.rules, empty_stock="draw"), Random(seed)
    for round, events in moments(*deal(rules, setup.players, str(seed)), rng, seldom_calls):
        position = None if round.result else seen(round, events)
        if not (position and {CLAIM, COUNTER} & set(position.legal)):
            continue
        # A playout's other seats all call if they can, so none may have declined yet.
        if round.phase == "claim" and isinstance(events[-1], WindowAnswered):
            continue
        moves = [move for move in position.legal if not move.card]
        playouts = played_out(round, moves, round.stock, events)
        for number, move in enumerate(moves):
            *_, (end, _) = moments(apply_move(round, position.seat, move)[0], [], None)
            assert ending_of(playouts, number) == (end.result.points, hand_sets(end.hands))


def seldom_calls(position, rng):
    return position.legal[-1] if rng.random() < 0.5 else easy.choose(position, rng)


@pytest.mark.parametrize("ruleset", PRESETS)
def test_a_playout_given_the_first_reshuffle_agrees_until_the_second(ruleset, monkeypatch):
    new_stocks = []

    def record_reshuffle(*arguments):
        new_stocks.append(reshuffled(*arguments))
        return new_stocks[-1]

    monkeypatch.setattr("games.rules.round.draw.reshuffled", record_reshuffle)
    rules, rng, reshuffles = (
        replace(PRESETS[ruleset], empty_stock="reshuffle"),
        Random(1),
        Counter(),
    )
    for _ in range(40):
        for round, _ in turns(rules, rng.randint(2, 5), rng)[:4][-1:]:
            round = replace(round, stock=round.stock[:2])  # so that the stock soon runs out
            move = rng.choice([move for move in legal_moves(round, round.turn) if move != CLAIM])
            new_stocks.clear()
            end = ending_on_the_engine(round, move)
            reshuffles[min(end.reshuffles, 2)] += 1
            playouts = played_out(round, [move], round.stock + sum(new_stocks[:1], ()))
            if end.reshuffles > 1:
                # The playout must stop where an engine that may reshuffle only once stops.
                with monkeypatch.context() as patch:
                    patch.setattr("games.rules.round.draw.MAX_RESHUFFLES", 1)
                    end = ending_on_the_engine(round, move)
                assert not end.stock
            assert ending_of(playouts) == (end.result.points, hand_sets(end.hands))
    assert reshuffles[1] >= 5, "the sample needs rounds that end after one reshuffle"
    assert reshuffles[2] >= 5, "the sample needs rounds that reshuffle again"


def with_one_card_in_the_stock(under):
    """Seat 0 can play only KS. Seat 1 must then draw 4D, the stock's last card."""
    hands = ["KS QH JH", "QD JD 10D"]
    table = staged_rounds.deal(
        top="7S", under=under, hands=hands, stock="4D", rules=DEN, empty_stock="reshuffle"
    )
    return table.round


def added_to_the_stock(round):
    """The cards that `sample_deals` puts beneath the stock, in the order of one sample."""
    tables = tables_for(round.rules)
    deals = sample_deals(tables, seen(round, []), 1, np.random.default_rng(0))
    return tuple(tables.cards[card] for card in deals.stock[len(round.stock) :, 0])


def test_a_playout_reuses_only_the_cards_that_were_beneath_the_table_card_at_its_start():
    round = with_one_card_in_the_stock(under="5C 6C")
    assert set(added_to_the_stock(round)) == {"5C", "6C"}
    engine = staged_rounds.Table(round).play(0, "KS").decline(1).draw(1)
    assert set(engine.stock) == {"5C", "6C", "7S"}


@pytest.mark.parametrize(
    ("under", "final_hands"),
    [("", ["QH JH", "QD JD 10D 4D"]), ("5C", ["QH JH 5C", "QD JD 10D 4D"])],
)
def test_a_playout_is_exhausted_at_the_end_of_its_stock_where_the_engine_goes_on(
    under, final_hands
):
    round, move = with_one_card_in_the_stock(under), Move("play", "KS")
    playouts = played_out(round, [move], round.stock + added_to_the_stock(round))
    assert ending_of(playouts) == ((0, 0), hand_sets(map(str.split, final_hands)))
    engine = ending_on_the_engine(round, move)
    assert "7S" in engine.hands[0] + engine.hands[1], "the engine deals the old table card again"


def test_a_playouts_stock_is_extended_even_when_the_engine_has_no_reshuffle_left():
    round = replace(with_one_card_in_the_stock(under="5C"), reshuffles=MAX_RESHUFFLES)
    assert added_to_the_stock(round) == ("5C",)
    engine = ending_on_the_engine(round, Move("play", "KS"))
    assert (engine.result.kind, engine.discards) == ("exhausted", ("5C", "7S", "KS"))


@given(setups(), SEEDS)
def test_the_tables_agree_with_the_engine_on_what_any_hand_makes(setup, seed):
    rules, rng = setup.rules, Random(seed)
    tables = tables_for(rules)
    low = tables.cards[:20]
    some = [rng.sample(rng.choice([low, tables.cards]), rng.randint(0, 5)) for _ in range(200)]
    some = list(map(tuple, [*some, low, tables.cards]))
    classes = class_of(tables.signatures(np.array([tables.bitset(hand) for hand in some])))
    for hand, hand_class in zip(some, classes, strict=True):
        assert tables.makes[hand_class] == sum(1 << value for value in hands.makes(rules, hand))
        assert tables.waits[hand_class] == sum(1 << value for value in hands.waits(rules, hand))
        assert tables.can_reach[hand_class] == bool(hands.ordinary_waits(rules, hand))
