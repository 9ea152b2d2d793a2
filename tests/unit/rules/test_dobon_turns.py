from games.rules.round.shuffle import reshuffled
from tests.support.staged_rounds import SEED, cards, deal

IDLE, ALSO_IDLE = "KD QD JD", "KC QC JC"


def test_a_card_follows_by_suit_or_rank_or_as_an_8_or_a_joker():
    table = deal(top="7S", hands=["KS 7H 4D 8D X1", IDLE])
    assert table.legal(0) == "KS 7H 8D X1 draw"
    assert table.refusal(0, "play", "4D") == "card_does_not_match"
    assert table.refusal(0, "play", "4S") == "card_not_held"
    assert table.refusal(1, "play", "KD") == "not_your_turn"
    assert table.refusal(0, "pass") == "wrong_phase"


def test_after_drawing_any_playable_card_may_be_played_or_none():
    table = deal(top="7S", hands=["KS QH", IDLE], stock="7D …").draw(0)
    assert table.legal(0) == "KS 7D pass"
    assert table.pass_(0).prompt == ("turn", 1)


def test_the_drawer_is_asked_even_with_nothing_to_play():
    assert deal(top="7S", hands=["KH QH", IDLE], stock="5D …").draw(0).legal(0) == "pass"


def test_the_last_card_is_kept():
    assert deal(top="7S", hands=["KS", IDLE]).refusal(0, "play", "KS") == "last_card"


def test_anything_goes_on_an_8_which_names_no_suit():
    table = deal(top="7S", hands=["8H 4C", IDLE])
    assert table.refusal(0, "play", "8H", "C") == "suit_not_allowed"
    assert table.play(0, "8H").legal(1) == "KD QD JD draw"


def test_a_3_skips_and_with_two_players_goes_again():
    assert deal(top="7S", hands=["3S 4C", IDLE, ALSO_IDLE]).play(0, "3S").prompt == ("turn", 2)
    assert deal(top="7S", hands=["3S 4C", IDLE]).play(0, "3S").prompt == ("turn", 0)


def test_a_9_reverses_and_with_two_players_the_other_goes_next():
    table = deal(top="7S", hands=["9S 4C", IDLE, ALSO_IDLE]).play(0, "9S")
    assert (table.prompt, table.direction) == (("turn", 2), -1)
    assert deal(top="7S", hands=["9S 4C", IDLE]).play(0, "9S").prompt == ("turn", 1)


def test_a_debt_is_passed_on_by_a_2_or_a_joker_and_never_by_an_8():
    table = deal(top="7S", hands=["2S 4C", "2H X1 8S KS"]).play(0, "2S")
    assert (table.penalty, table.legal(1)) == (2, "2H X1 draw")
    assert table.refusal(1, "play", "8S") == "must_answer_penalty"


def test_only_a_joker_goes_on_a_jokers_debt():
    table = deal(top="7S", hands=["2S 2C X2 KH", "X1 KS QS"]).play(0, "2S").play(1, "X1")
    assert table.penalty == 2, "the debt rises only once the window has closed"
    assert (table.decline(0).penalty, table.legal(0)) == (6, "X2 draw")


def test_drawing_a_debt_ends_the_turn_and_leaves_an_ordinary_card():
    table = deal(top="7S", hands=["2S 8C KS", IDLE], stock="4S 5S …").play(0, "2S").draw(1)
    assert (table.hand(1), table.penalty) == ("KD QD JD 4S 5S", 0)
    assert table.legal(0).startswith("8C KS draw")


def test_anything_goes_on_a_joker_once_its_debt_is_drawn():
    table = deal(top="7S", hands=["X1 KH QH", IDLE]).play(0, "X1").decline(1).draw(1)
    assert table.legal(0).startswith("KH QH draw")


def test_a_tenth_card_bursts_and_drawing_stops_there():
    table = deal(top="7S", hands=["X1 KH", "AD 2D 4D 5D 6D 7D KD QD", ALSO_IDLE])
    table.play(0, "X1").decline(1, 2).draw(1)
    assert (table.result.kind, table.result.points) == ("burst", (10, -20, 10))
    assert (len(table.hands[1]), table.result.winners) == (10, ())


def test_the_last_card_of_the_stock_ends_the_round_even_in_mid_debt():
    table = deal(top="7S", hands=["2S KH", IDLE], stock="4S").play(0, "2S").draw(1)
    assert (table.result.kind, table.result.points) == ("exhausted", (0, 0))


def test_a_burst_comes_before_an_exhausted_stock():
    table = deal(top="7S", hands=["AD 2D 4D 5D 6D 7D KD QD JD", ALSO_IDLE], stock="4S").draw(0)
    assert table.result.kind == "burst"


def test_the_discards_become_the_stock_in_mid_draw():
    table = deal(
        top="7S", under="AH 5H", hands=["2S KH", IDLE], stock="4S", empty_stock="reshuffle"
    )
    table.play(0, "2S").draw(1)
    first, *rest = reshuffled(SEED, 1, cards("AH 5H 7S"))
    assert table.hands[1][3:] == ("4S", first)
    assert (table.stock, table.discards) == (tuple(rest), ("2S",))
    assert table.events[-1].reshuffled


def test_with_nothing_to_reshuffle_the_round_is_exhausted():
    table = deal(top="7S", hands=["KH QH", IDLE], stock="4S", empty_stock="reshuffle")
    assert table.draw(0).result.kind == "exhausted"


def test_there_is_no_eleventh_reshuffle():
    hands = ["KS QS", "JS 10S"]
    table = deal(top="7S", under="6S", hands=hands, stock="5S", empty_stock="reshuffle")
    while not table.result:
        seat = table.turn
        if not table.draw(seat).result:
            table.play(seat, table.hands[seat][0])
    assert (table.result.kind, table.reshuffles, len(table.discards)) == ("exhausted", 10, 2)
