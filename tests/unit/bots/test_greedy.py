from games.bots import greedy
from games.rules.moves import CLAIM, COUNTER, DRAW, Move
from games.rules.options import DEN
from games.rules.projection.build import position_of
from tests.support.staged_rounds import deal

IDLE = "KD QD JD"


def choice(table, seat=0):
    return greedy.choose(position_of(table.round, seat), None)


def test_it_leaves_the_most_waits():
    assert choice(deal(top="7S", hands=["2S 6H 4S", IDLE])) == Move("play", "4S")


def test_it_plays_the_highest_on_a_tie():
    assert choice(deal(top="7S", hands=["4S QS 7H KH JH", IDLE])) == Move("play", "QS")


def test_it_names_the_suit_it_holds_most_of():
    assert choice(deal(top="7S", hands=["8S KC QC JH", IDLE], rules=DEN)) == Move("play", "8S", "C")


def test_it_calls_counters_and_otherwise_draws():
    assert choice(deal(top="7S", hands=["KH QH", IDLE])) == DRAW
    table = deal(top="7S", hands=["QS QH", "2H 6H"], reach={1}).play(0, "QS")
    assert choice(table, 1) == CLAIM
    assert choice(table.claim(1)) == COUNTER
