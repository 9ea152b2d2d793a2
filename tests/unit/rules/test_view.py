"""What a view says about calls, unplayable cards and bursts."""

from uuid import UUID

from games.rules.match.seats import Seat
from games.rules.match.setup import default_setup
from games.rules.match.state import Match
from games.rules.options import DEN
from games.rules.projection.build import game_seen_by
from tests.support.random_games import START, metadata_of
from tests.support.staged_rounds import deal


def view(table, seat=None):
    seats = tuple(Seat(number=n, account=UUID(int=n + 1)) for n in table.seats)
    setup = default_setup("dobon", "live", len(seats))
    match = Match(setup=setup, status="playing", seats=seats, round=table.round)
    return game_seen_by(match, seat, metadata_of(match), START)


def answers(table):
    return [view(table, seat).you.answer for seat in table.seats]


def unplayable(table, seat):
    return {each.card: each.code for each in view(table, seat).you.unplayable}


def test_a_call_is_shown_to_its_caller_at_once_and_to_all_when_the_window_closes():
    hands = ["QS KD KH", "2H 4D 6C", "5H 6H", "QH", "JH JD"]
    table = deal(top="7S", hands=hands, reach={1, 2, 3}).play(0, "QS")
    assert answers(table) == [None] * 5

    table.claim(1).decline(2)
    assert (answers(table), view(table).prompt.callers) == (
        [None, "claim", "decline", None, None],
        (),
    )

    table.claim(3)
    assert (answers(table), view(table).prompt.callers) == (
        [None, "claim", None, "claim", None],
        (1, 3),
    )

    table.decline(0)
    assert (answers(table), view(table).prompt.callers) == ([None] * 5, ())


def test_a_call_that_loses_to_a_nearer_one_does_not_stand():
    hands = ["QS KD KH", "2H 4D 6C", "QH"]
    table = deal(top="7S", hands=hands, reach={1, 2}, several_claims="nearest")
    table.play(0, "QS").claim(2).claim(1)
    assert (answers(table), view(table).prompt.callers) == ([None, "claim", None], (1,))


def test_a_seat_out_of_reach_answers_for_a_joker():
    table = deal(top="7S", hands=["X1 KD", "KH QH", "KC QC"]).play(0, "X1").decline(1)
    assert answers(table) == [None, "decline", None]


def test_only_the_seat_that_is_waited_on_is_told_which_cards_it_cannot_play():
    table = deal(top="7S", hands=["2S 8S KD", "2H KS"], eight="suit")
    assert (unplayable(table, 0), unplayable(table, 1)) == ({"KD": "card_does_not_match"}, {})
    assert unplayable(table.play(0, "2S"), 1) == {"KS": "must_answer_penalty"}


def test_a_last_card_is_kept():
    assert unplayable(deal(top="7S", hands=["KS", "KH"]), 0) == {"KS": "last_card"}


def test_no_card_can_be_played_after_a_draw_in_den():
    table = deal(top="7S", hands=["KD", "KH"], stock="KS…", rules=DEN).draw(0)
    assert unplayable(table, 0) == {"KD": "wrong_phase", "KS": "wrong_phase"}


def test_a_debt_bursts_a_hand_only_if_the_stock_lasts():
    def bursts(stock):
        table = deal(top="7S", hands=["2S KS", "KH QH JH 10H"], stock=stock, hand_limit=6)
        return view(table.play(0, "2S"), 1).you.draw_bursts

    assert (bursts("AD AC"), bursts("AD")) == (True, False)


def test_a_draw_that_is_not_allowed_bursts_nothing():
    def bursts(top):
        table = deal(top=top, hands=["KH QH JH 10H 6H", "KS"], hand_limit=6, free_draw=False)
        return view(table, 0).you.draw_bursts

    assert (bursts("7S"), bursts("7H")) == (True, False)
