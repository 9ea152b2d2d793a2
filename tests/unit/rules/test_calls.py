from msgspec.structs import replace

from games.rules.events import ReachLapsed
from games.rules.options import DOBON
from games.rules.round.hands import waits
from tests.support.staged_rounds import deal

IDLE = "KD QD JD"


def test_only_seats_in_reach_are_asked():
    table = deal(top="7S", hands=["QS 4C", "2H 6H", "5H 7H", "AH 4H"], reach={1, 3})
    assert table.play(0, "QS").prompt == ("claim", 1, 3)


def test_with_nobody_in_reach_play_goes_straight_on():
    assert deal(top="7S", hands=["QS 4C", "2H 6H"]).play(0, "QS").prompt == ("turn", 1)


def test_everyone_is_asked_about_a_joker():
    table = deal(top="7S", hands=["X1 4C", IDLE, "5H 7H"])
    assert table.play(0, "X1").prompt == ("claim", 1, 2)


def test_each_seat_answers_once():
    table = deal(top="7S", hands=["QS 4C", "2H 6H", "5H 7H"], reach={1, 2}).play(0, "QS")
    assert table.decline(1).refusal(1, "claim") == "not_your_turn"


def test_all_callers_win_from_the_seat_that_played():
    table = deal(top="7S", hands=["QS 4C", "2H 6H", "AH 4H 7H"], reach={1, 2})
    table.play(0, "QS").claim(2).claim(1).decline(0)
    assert (table.result.winners, table.result.points) == ((1, 2), (-60, 24, 36))


def test_a_called_card_has_no_effect():
    table = deal(top="7S", hands=["2S 4C", "AH AD"], reach={1}).play(0, "2S").claim(1)
    assert (table.prompt, table.penalty) == (("counter", 0), 0)


def test_the_called_seat_is_asked_even_if_it_cannot_counter():
    table = deal(top="7S", hands=["QS 3C", "2H 6H"], reach={1}).play(0, "QS").claim(1)
    assert table.legal(0) == "decline"
    assert table.refusal(0, "counter") == "hand_does_not_make"


def test_a_counter_takes_double_from_each_caller_and_a_lone_card_makes_its_value():
    table = deal(top="7S", hands=["QS QC", "2H 6H", "AH 4H 7H"], reach={1, 2})
    table.play(0, "QS").claim(1).claim(2).counter(0)
    assert (table.result.winners, table.result.points) == ((0,), (120, -48, -72))


def test_a_false_call_is_refused():
    table = deal(top="7S", hands=["KS 4C", "2H 6H"], reach={1}).play(0, "KS")
    assert table.refusal(1, "claim") == "hand_does_not_make"


def test_a_caller_who_did_not_declare_reach_is_refused_with_no_reach():
    asked_another = deal(top="7S", hands=["QS 4C", "2H 6H", "5H 7H"], reach={2}).play(0, "QS")
    assert asked_another.refusal(1, "claim") == "no_reach"
    assert asked_another.refusal(1, "decline") == "not_your_turn"
    asked_nobody = deal(top="7S", hands=["QS 4C", "2H 6H"]).play(0, "QS")
    assert asked_nobody.refusal(1, "claim") == "no_reach"
    assert asked_nobody.declare(1).refusal(1, "claim") == "no_reach"


def test_a_call_out_of_any_window_is_out_of_turn():
    table = deal(top="7S", hands=["QS 4C", IDLE, "KH QH JH"]).play(0, "QS")
    assert (table.refusal(1, "claim"), table.refusal(2, "claim")) == (
        "wrong_phase",
        "not_your_turn",
    )


def test_a_pair_that_multiplies_to_26_needs_reach():
    hands = ["X1 4C", "2H KH"]
    assert deal(top="7S", hands=hands).play(0, "X1").refusal(1, "claim") == "no_reach"
    assert deal(top="7S", hands=hands).declare(1).play(0, "X1").legal(1) == "claim decline"


def test_26_is_no_wait_in_a_game_without_jokers():
    assert waits(DOBON, ("2H", "KH")) == (11, 26)
    assert waits(replace(DOBON, jokers=0), ("2H", "KH")) == (11,)


def test_reach_is_declared_once_and_not_during_a_window_on_anothers_card():
    table = deal(top="7S", hands=["QS 4C 2C", "2H 6H", "5H 7H"], reach={2})
    assert table.refusal(2, "reach") == "cannot_reach"
    assert table.play(0, "QS").refusal(1, "reach") == "wrong_phase"
    assert table.declare(0).reach == (0, 2)


def test_reach_lasts_while_there_is_any_wait():
    table = deal(top="7S", hands=["2S 4C 6C", IDLE], reach={0}).play(0, "2S")
    assert table.reach == (0,)


def test_reach_lapses_on_a_barred_card():
    table = deal(top="7S", hands=["2H 4C", IDLE], reach={0}, stock="3D …").draw(0)
    assert (table.reach, table.events[-1]) == ((), ReachLapsed(0))


def test_a_sum_of_26_does_not_sustain_reach():
    table = deal(top="7S", hands=["QH AC", IDLE], reach={0}, stock="KH …")
    assert table.draw(0).reach == ()


def test_only_the_hand_after_a_whole_debt_counts_for_reach():
    table = deal(top="7S", hands=["2S KH", "QH"], reach={1}, stock="AD 4D …")
    assert table.play(0, "2S").decline(1).draw(1).reach == (), "Q A would have had waits"


def test_dobon_has_no_self_draw_in_reach_or_out_of_it():
    table = deal(top="KS", hands=["AS AH 2D 4C", IDLE], stock="5H …").draw(0)
    assert table.refusal(0, "claim") == "wrong_phase"
