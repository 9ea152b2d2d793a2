from hashlib import sha256

import pytest
from msgspec.structs import replace

from games.rules.cards import pack
from games.rules.options import DEN, DOBON, conflicts
from games.rules.results import Result
from games.rules.round.deal import deal
from games.rules.round.shuffle import shuffled_deck
from tests.support.staged_rounds import SEED, Table, cards


def dealt(*hands, top, rules=DOBON, points=None, **house_rules):
    previous = points and Result(
        round=1, kind="claim", points=points, winners=(), card="AS", hands=(), seed=SEED
    )
    stacked = cards(" ".join((*hands, top)))
    rules = replace(rules, **house_rules)
    return Table(*deal(rules, len(hands), SEED, previous=previous, stacked=stacked))


NO_HEARTS, HEARTS, ALSO_HEARTS = "KS KD QS QD", "KH QH JH JS", "10H 10S 6H JD"


def test_the_deck_is_sorted_by_the_hash_of_seed_and_code():
    deck = sorted(pack(2), key=lambda card: sha256(f"{SEED}:{card}".encode()).hexdigest())
    round, (event,) = deal(DOBON, 2, SEED)
    assert [*round.hands[0], *round.hands[1], round.top, *round.stock] == deck
    assert event.commitment == sha256(SEED.encode()).hexdigest()


def test_unnamed_cards_are_shuffled_beneath_the_stacked_ones():
    plain = shuffled_deck(SEED, 1)
    assert shuffled_deck(SEED, 1, ("X1",)) == ("X1", *(card for card in plain if card != "X1"))
    assert "X2" not in plain


@pytest.mark.parametrize(
    ("points", "starter"),
    [(None, 1), ((5, 0, -5), 2), ((-5, 5, 0), 0), ((-5, 10, -5), 1), ((0, 0, 0), 1)],
)
def test_the_one_loser_starts_or_else_the_lowest_seat_that_can_play(points, starter):
    table = dealt(NO_HEARTS, HEARTS, ALSO_HEARTS, top="5H", rules=DEN, points=points)
    assert table.prompt == ("turn", starter)


def test_seat_0_starts_when_nobody_can_play():
    assert dealt(NO_HEARTS, HEARTS, top="5C", rules=DEN).prompt == ("turn", 0)


@pytest.mark.parametrize("top", ["2H", "3H", "9H", "X1"])
def test_the_turned_up_card_has_no_effect(top):
    table = dealt(HEARTS, NO_HEARTS, top=top).decline(0, 1)
    assert (table.prompt, table.penalty, table.direction) == (("turn", 0), 0, 1)


def test_a_turned_up_8_is_open_in_dobon_and_keeps_its_suit_in_den():
    assert dealt(NO_HEARTS, HEARTS, top="8H").decline(0, 1).legal(0) == "KS KD QS QD draw"
    assert dealt(HEARTS, NO_HEARTS, top="8H", rules=DEN).legal(0) == "KH QH JH"


def test_tenho_needs_no_reach_and_cannot_be_countered():
    table = dealt(HEARTS, "AS AD 4S 4D", NO_HEARTS, ALSO_HEARTS, top="10C")
    assert table.prompt == ("claim", 0, 1, 2, 3)
    table.claim(1).decline(0, 2, 3)
    assert (table.result.kind, table.result.points) == ("tenho", (-14, 42, -14, -14))


def test_tenho_is_barred_by_a_3_unless_it_calls_a_joker_by_sum():
    assert dealt("AS AD 3S 5D", HEARTS, top="10C").refusal(0, "claim") == "barred_rank"
    assert dealt("9S 3S KS AS", HEARTS, top="X1").claim(0).decline(1).result.points == (104, -104)


def test_tenho_by_every_seat_pays_nothing():
    table = dealt("AS AD 4S 4D", "AH AC 4H 4C", top="10C").claim(0).claim(1)
    assert (table.result.winners, table.result.points) == ((0, 1), (0, 0))


def test_nearest_tenho_goes_to_the_lowest_seat():
    table = dealt(HEARTS, "AS AD 4S 4D", "AH AC 4H 4C", top="10C", several_claims="nearest")
    assert table.claim(2).claim(1).decline(0).result.points == (-20, 40, -20)


def test_reach_may_be_declared_while_the_turned_up_card_is_offered():
    assert dealt("AS AD 4S 4D", HEARTS, top="5C").declare(0).reach == (0,)


def test_a_turned_up_joker_worth_nothing_opens_no_window():
    assert dealt(HEARTS, NO_HEARTS, top="X1", joker_value=0).prompt == ("turn", 0)


@pytest.mark.parametrize(
    ("players", "house_rules", "expected"),
    [
        (8, {"hand_size": 5}, []),
        (6, {"hand_size": 7, "jokers": 1}, []),
        (6, {"hand_size": 7, "jokers": 0}, ["stock_too_small"]),
        (2, {"hand_size": 6, "hand_limit": 6}, ["hand_at_limit"]),
        (2, {"skip_rank": 9}, ["rank_used_twice"]),
        (2, {"skip_rank": None, "reverse_rank": None}, []),
    ],
)
def test_options_that_contradict_each_other(players, house_rules, expected):
    assert list(conflicts(replace(DOBON, **house_rules), players)) == expected
