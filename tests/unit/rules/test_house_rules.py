from msgspec.structs import replace

from games.rules.options import DEN, DOBON
from tests.support.staged_rounds import deal

IDLE = "KD QD JD"


def test_a_wild_8_goes_on_anything_and_names_a_suit():
    table = deal(top="7S", hands=["8H KH", "KD QC JC"], eight="wild_suit").play(0, "8H", "D")
    assert table.legal(1) == "KD draw"


def test_a_joker_without_a_penalty_does_not_answer_a_2():
    table = deal(top="7S", hands=["2S KH", "X1 2H KS"], joker_penalty=0).play(0, "2S")
    assert table.legal(1) == "2H draw"


def test_a_debtor_who_could_stack_may_draw_even_without_free_draws():
    table = deal(top="7S", hands=["2S KH", "2H KS QS"], free_draw=False).play(0, "2S")
    assert table.legal(1) == "2H draw"


def test_other_ranks_can_skip_and_reverse():
    def next_seat(card):
        hands = ["3S 9S JS QS", IDLE, "KC QC JC", "KH QH JH"]
        return deal(top="7S", hands=hands, skip_rank=11, reverse_rank=12).play(0, card).turn

    assert [next_seat(card) for card in ("3S", "9S", "JS", "QS")] == [1, 1, 2, 3]


def test_without_reach_everyone_is_asked_and_the_bar_still_holds():
    table = deal(top="7S", hands=["QS KH", "3H 4H", "2H 6H"], rules=replace(DOBON, reach=False))
    assert table.play(0, "QS").prompt == ("claim", 1, 2)
    assert (table.refusal(1, "claim"), table.refusal(2, "claim")) == ("barred_rank", None)


def test_other_ranks_can_bar_a_call():
    table = deal(top="7S", hands=["QS KH", "3H 4H", "2H 6H"], barred_ranks=(6,))
    assert (table.refusal(1, "reach"), table.refusal(2, "reach")) == (None, "cannot_reach")


def test_without_counters_a_call_ends_the_round():
    table = deal(top="7S", hands=["QS QH", "2H 6H"], reach={1}, counter=False)
    assert table.play(0, "QS").claim(1).result.kind == "claim"


def test_a_self_draw_needs_reach_from_before_the_draw_and_cannot_be_countered():
    def drawn(reach):
        table = deal(top="7S", hands=["2H AH", IDLE], stock="4D …", reach=reach, self_draw_win=True)
        return table.draw(0)

    assert drawn(reach=()).declare(0).refusal(0, "claim") == "no_reach"
    assert drawn(reach={0}).claim(0).result.kind == "self_draw"


def test_without_play_after_draw_the_turn_ends_with_the_draw():
    table = deal(top="7S", hands=["KH QH", IDLE], play_after_draw=False)
    assert table.draw(0).prompt == ("turn", 1)


def test_going_out_is_paid_for_every_card_left():
    table = deal(top="7S", hands=["2S", IDLE, "KC QC"], last_card="wins").play(0, "2S")
    assert (table.result.kind, table.result.points) == ("out", (5, -3, -2))


def test_a_last_card_that_is_called_loses_and_an_empty_hand_makes_nothing():
    table = deal(top="7S", hands=["QS", "2H 6H"], reach={0, 1}, last_card="wins")
    assert table.play(0, "QS").claim(1).legal(0) == "decline"
    assert table.decline(0).result.points == (-24, 24)


def test_the_nearest_caller_is_found_before_the_card_reverses_play():
    hands = ["4H 5H", "9S KH", "4D 5D", "4C 5C"]
    table = deal(top="7S", hands=hands, turn=1, rules=DEN, reverse_rank=9, several_claims="nearest")
    table.play(1, "9S").claim(0).claim(3).decline(2)
    assert (table.result.winners, table.result.points) == ((3,), (0, -18, 0, 18))


def test_a_joker_worth_nothing_is_no_divisor():
    table = deal(top="7S", hands=["5S KH", "X1 5H"], joker_value=0).declare(1)
    assert table.play(0, "5S").legal(1) == "claim decline"
