"""The worked examples of docs/rules.md, one test each."""

from games.rules.options import DEN, DOBON
from games.rules.round.hands import waits
from tests.support.staged_rounds import cards, deal


def waits_of(hand):
    return waits(DOBON, cards(hand))


def can_reach(hand):
    return deal(top="7C", hands=["7D 7H", hand]).refusal(1, "reach") is None


def points_for_calling_a_joker(hand):
    table = deal(top="7C", hands=["X2 7H", hand])
    return table.play(0, "X2").claim(1).decline(0).result.points[1]


def test_2_4_6_waits_on_its_sum():
    assert waits_of("2S 4D 6C") == (12,)


def test_2_6_waits_on_quotient_difference_sum_and_product():
    assert waits_of("2S 6C") == (3, 4, 8, 12)


def test_4_4_waits_on_1_and_8():
    assert waits_of("4S 4C") == (1, 8)


def test_joker_2_waits_on_13():
    assert waits_of("X1 2C") == (13,)


def test_joker_king_waits_on_2_and_13():
    assert waits_of("X1 KC") == (2, 13)


def test_joker_joker_waits_on_1():
    assert waits_of("X1 X2") == (1,)


def test_joker_5_waits_on_nothing():
    assert waits_of("X1 5C") == ()
    assert not can_reach("X1 5C")


def test_3_4_waits_on_nothing():
    assert waits_of("3S 4C") == ()
    assert not can_reach("3S 4C")


def test_5_5_4_waits_on_nothing():
    assert waits_of("5S 5C 4D") == ()
    assert not can_reach("5S 5C 4D")


def test_9_3_king_ace_cannot_reach_yet_calls_a_joker():
    assert not can_reach("9S 3S KS AS")
    assert points_for_calling_a_joker("9S 3S KS AS") == 104


def test_king_queen_ace_cannot_reach_yet_calls_a_joker():
    assert not can_reach("KS QS AS")
    assert points_for_calling_a_joker("KS QS AS") == 78


def test_a_lone_joker_cannot_reach_yet_calls_a_joker():
    assert not can_reach("X1")
    assert points_for_calling_a_joker("X1") == 26


def test_5_6_ace_counters_on_its_5():
    table = deal(top="7S", hands=["5S 6H AD", "AS 4D"], reach={1})
    table.play(0, "5S").claim(1).counter(0)
    assert (table.result.kind, table.result.points) == ("counter", (20, -20))


def test_3_3_9_counters_on_a_3():
    table = deal(top="7S", hands=["3S 3H 9D", "AS 2D"], reach={1})
    table.play(0, "3S").claim(1).counter(0)
    assert table.result.points == (12, -12)


def test_den_2_3_5_calls_a_10():
    table = deal(top="7S", hands=["10S KD", "2H 3H 5H", "QD QC"], rules=DEN)
    table.play(0, "10S").claim(1).decline(2)
    assert (table.result.kind, table.result.points) == ("claim", (-30, 30, 0))
