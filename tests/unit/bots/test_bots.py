from random import Random

import pytest

from games.bots import STRATEGIES
from games.rules.moves import CLAIM, COUNTER, DRAW, Move
from games.rules.options import DEN
from games.rules.projection.build import position_of
from tests.support.staged_rounds import deal

IDLE = "KD QD JD"


def choices(level, table, seat=0):
    position = position_of(table.round, seat)
    return {STRATEGIES[level](position, Random(seed)) for seed in range(30)}


def test_easy_makes_any_legal_play():
    table = deal(top="7S", hands=["KS 7H 4D", IDLE])
    assert choices("easy", table) == {Move("play", "KS"), Move("play", "7H")}


def test_normal_keeps_the_hand_with_the_most_waits():
    table = deal(top="7S", hands=["2S 6S KS", IDLE])
    assert choices("normal", table) == {Move("play", "KS")}


def test_normal_sheds_a_barred_card_when_nothing_waits():
    table = deal(top="7S", hands=["3S KS QH JH 5H", IDLE])
    assert choices("normal", table) == {Move("play", "3S")}


def test_normal_names_the_suit_it_holds_most_of():
    table = deal(top="7S", hands=["8S KH QH JC", IDLE], rules=DEN)
    assert choices("normal", table) == {Move("play", "8S", "H")}


@pytest.mark.parametrize("level", STRATEGIES)
def test_bots_call_counter_and_draw_only_when_they_cannot_play(level):
    assert choices(level, deal(top="7S", hands=["KH QH", IDLE])) == {DRAW}
    table = deal(top="7S", hands=["QS QH", "2H 6H"], reach={1}).play(0, "QS")
    assert choices(level, table, 1) == {CLAIM}
    assert choices(level, table.claim(1), 0) == {COUNTER}


def test_a_bots_position_does_not_depend_on_hidden_cards():
    here = deal(top="7S", hands=["2S 6S KS", IDLE], stock="AH …")
    there = deal(top="7S", hands=["2S 6S KS", "AH AD AC"], stock="KD …")
    assert position_of(here.round, 0) == position_of(there.round, 0)
