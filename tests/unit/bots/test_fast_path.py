"""The Monte Carlo search's tables and playouts must agree with the rules engine."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.bots import easy, greedy
from games.bots.montecarlo.determinize import Deals
from games.bots.montecarlo.playout import Playouts
from games.bots.montecarlo.tables import class_of, tables_for
from games.rules.moves import CLAIM, DRAW, PASS
from games.rules.options import PRESETS
from games.rules.round import hands
from games.rules.round.apply import apply_move
from games.rules.round.legality import legal_moves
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


def check_playouts(rules, players, rng):
    """Compare a playout with the engine for each move at a few turns of one round.

    The round's real cards are the only deal. Returns the kinds of ending that occurred.
    """
    tables, endings = tables_for(rules), set()
    all_turns = turns(rules, players, rng, rng.choice([any_move, easy.choose, greedy.choose]))
    for round, events in rng.sample(all_turns, min(3, len(all_turns))):
        moves = [move for move in legal_moves(round, round.turn) if move != CLAIM]
        moves += [PASS] if DRAW in moves else []
        real = Deals(
            np.array([[tables.bitset(hand)] for hand in round.hands]),
            np.array([[tables.index[card]] for card in round.stock]),
        )
        playouts = Playouts(tables, seen(round, events), real, moves)
        playouts.play_turns(200)
        assert playouts.over.all()
        for number, move in enumerate(moves):
            result = ending_on_the_engine(round, move).result
            assert tuple(playouts.points[:, number]) == result.points
            assert list(playouts.hands[:, number]) == list(map(tables.bitset, result.hands))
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
    # The engine reshuffles by the round's secret seed, which no playout can follow.
    check_playouts(replace(setup.rules, empty_stock="draw"), setup.players, Random(seed))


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
