from functools import partial

from games.rules.options import DEN
from tests.support import staged_rounds

deal = partial(staged_rounds.deal, rules=DEN)
IDLE, ALSO_IDLE = "KD QD JD", "KC QC JC"


def test_a_seat_that_can_play_must():
    table = deal(top="7S", hands=["KS 4D", IDLE])
    assert (table.legal(0), table.refusal(0, "draw")) == ("KS", "must_play")


def test_a_playable_last_card_still_draws():
    assert deal(top="7S", hands=["KS", IDLE]).legal(0) == "draw"


def test_nothing_is_played_after_drawing():
    table = deal(top="7S", hands=["KH 4D", IDLE], stock="KS …").draw(0)
    assert (table.legal(0), table.refusal(0, "play", "KS")) == ("pass", "wrong_phase")


def test_a_2_cannot_be_passed_on():
    table = deal(top="7S", hands=["2S 4D", "2H X1 KS"]).play(0, "2S").decline(1)
    assert table.legal(1) == "draw"
    assert table.draw(1).pass_(1).prompt == ("turn", 0)
    assert len(table.hands[1]) == 5


def test_an_8_must_match_and_names_the_suit():
    table = deal(top="7S", hands=["8S 8H KD", "4S 4C 8D"])
    assert table.legal(0) == "8S>S 8S>H 8S>D 8S>C"
    assert table.refusal(0, "play", "8S") == "suit_required"
    table.play(0, "8S", "C").decline(1)
    assert (table.suit, table.legal(1)) == ("C", "4C 8D>S 8D>H 8D>D 8D>C")
    assert table.play(1, "4C").suit is None


def test_a_joker_opens_no_window_and_takes_anything():
    table = deal(top="7S", hands=["X1 4D", IDLE]).play(0, "X1")
    assert (table.prompt, table.legal(1)) == (("turn", 1), "KD QD JD")


def test_a_held_joker_adds_nothing_but_counts_as_a_card():
    table = deal(top="7S", hands=["5S KH", "X1 2H 3H"]).play(0, "5S").claim(1)
    assert table.result.points == (-15, 15)


def test_there_is_no_pair_arithmetic_and_no_reach():
    table = deal(top="7S", hands=["QS KH", "2H 6H"])
    assert table.refusal(1, "reach") == "cannot_reach"
    assert table.play(0, "QS").refusal(1, "claim") == "hand_does_not_make"


def test_a_self_draw_is_paid_by_the_seat_that_played_the_table_card():
    table = deal(top="7S", hands=["10S KH", "2H 3H", IDLE], stock="5D …")
    table.play(0, "10S").decline(1, 2).draw(1).claim(1)
    assert (table.result.kind, table.result.points) == ("self_draw", (-30, 30, 0))


def test_a_self_draw_on_the_turned_up_card_is_shared_and_rounded_up():
    table = deal(top="7S", hands=["2H AH", IDLE, ALSO_IDLE], stock="4D …").draw(0).claim(0)
    assert table.result.points == (22, -11, -11)


def test_a_self_draw_on_ones_own_card_is_shared():
    table = deal(top="7S", hands=["5S 2H", IDLE, ALSO_IDLE], stock="10D 10C 3D …")
    table.play(0, "5S").decline(1, 2).draw(1).pass_(1).draw(2).pass_(2).draw(0).claim(0)
    assert table.result.points == (10, -5, -5)


def test_the_drawer_of_the_last_card_may_still_call():
    def drawn():
        return deal(top="7S", hands=["2H AH", IDLE], stock="4D").draw(0)

    assert drawn().claim(0).result.kind == "self_draw"
    assert drawn().pass_(0).result.kind == "exhausted"


def test_nobody_is_asked_after_a_draw_on_a_joker():
    table = deal(top="X1", hands=["KH", IDLE]).draw(0)
    assert table.prompt == ("turn", 1)
