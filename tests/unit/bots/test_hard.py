from itertools import combinations
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.bots import hard
from games.bots.counter_risk import counter_risk
from games.bots.montecarlo.tables import tables_for
from games.rules.cards import pack
from games.rules.events import CardsDrawn, RoundDealt
from games.rules.moves import CLAIM, DECLINE, DRAW, Move
from games.rules.options import DOBON, PRESETS
from games.rules.projection.build import position_of
from games.rules.round.hands import makes, ordinary_waits, value_of
from tests.support.played_rounds import any_move, seen, turns
from tests.support.random_games import setups
from tests.support.staged_rounds import deal


def choices(table, seat=0):
    return {hard.choose(position_of(table.round, seat), Random(seed)) for seed in range(3)}


def play(card):
    return {Move("play", card)}


def test_it_avoids_the_card_that_a_seat_in_reach_is_likely_to_call():
    """Four cards in reach sum to a queen far more often than to a 4."""
    assert choices(deal(top="7S", hands=["QS 4S KH JH", "AH 2D 4C 5C"], reach={1})) == play("4S")


def test_it_plays_into_reach_when_it_could_counter():
    assert choices(deal(top="7S", hands=["QS 4S 3H 5D", "AH 2D 4C 5C"], reach={1})) == play("QS")


def test_it_draws_rather_than_be_called_but_not_into_a_burst():
    def choice(hand_limit):
        hands = ["QS KH QH JH 10H", "AH 2D 4C 5C", "KD QD JD", "KC QC JC"]
        return choices(deal(top="7S", hands=hands, reach={1}, hand_limit=hand_limit))

    assert choice(hand_limit=20) == {DRAW}
    assert choice(hand_limit=6) == play("QS")


def test_it_declines_a_call_that_is_likely_to_be_countered():
    def answer(unseen):
        hands = ["QS QH", "2H 6H"]
        held = " ".join([*hands, unseen, "7S"]).split()
        under = " ".join(card for card in pack(2) if card not in held)
        table = deal(top="7S", hands=hands, reach={1}, under=under).play(0, "QS").declare(0)
        return choices(table, 1)

    assert answer(unseen="QD 5C") == {DECLINE}
    assert answer(unseen="KD 4C 5C") == {CLAIM}


@pytest.mark.parametrize("hand", ["QS QH", "QS 2D 6D", "QS 9D 3D", "QS AD 5D 6D", "QS KD 5D 6D"])
def test_the_counter_risk_is_the_share_of_all_possible_hands(hand):
    table = deal(top="7S", hands=[hand, "2H 6H"], reach={1}).play(0, "QS")
    in_reach = bool(ordinary_waits(DOBON, table.hands[0]))
    position = position_of((table.declare(0) if in_reach else table).round, 1)
    possible = [
        cards
        for cards in combinations(table.stock + table.hands[0], len(table.hands[0]))
        if bool(ordinary_waits(DOBON, cards)) == in_reach
    ]
    countering = [cards for cards in possible if value_of(DOBON, "QS") in makes(DOBON, cards)]
    assert counter_risk(position) == pytest.approx(len(countering) / len(possible))


def hidden_cards(round):
    """The cards that the seat whose turn it is cannot see."""
    others = round.others(round.turn)
    return [*round.stock, *(card for seat in others for card in round.hands[seat])]


def with_other_hidden_cards(round, events, rng):
    """A twin of the round and its events, with the stock and the other seats' cards shuffled."""
    own, hidden = round.turn, hidden_cards(round)
    swapped = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swap(cards, seat=None):
        return cards if seat == own else tuple(swapped.get(card, card) for card in cards)

    def swap_hands(hands):
        return tuple(swap(hand, seat) for seat, hand in enumerate(hands))

    def swap_in(event):
        if isinstance(event, RoundDealt):
            return replace(event, hands=swap_hands(event.hands))
        if isinstance(event, CardsDrawn):
            return replace(event, cards=swap(event.cards, event.seat))
        return event

    twin = replace(round, stock=swap(round.stock), hands=swap_hands(round.hands))
    return twin, list(map(swap_in, events))


def leaks(position_for, ruleset):
    """The ways in which positions from `position_for(round, events)` reveal hidden cards.

    The presets never reshuffle, so no card that is hidden now has been seen before.
    """
    rng, found = Random(3), set()
    for round, events in (turn for _ in range(4) for turn in turns(PRESETS[ruleset], 4, rng)):
        position = position_for(round, events)
        twin, twin_events = with_other_hidden_cards(round, events, rng)
        assert twin.hands != round.hands
        if position != position_for(twin, twin_events):
            found.add("depends on hidden cards")
        text = msgspec.json.encode(position).decode()
        if any(f'"{card}"' in text for card in hidden_cards(round)):
            found.add("names a hidden card")
        if round.seed in text:  # the whole deck can be computed from the seed
            found.add("holds the seed")
    return found


@pytest.mark.parametrize("ruleset", PRESETS)
def test_its_position_reveals_no_hidden_card(ruleset):
    assert leaks(seen, ruleset) == set()


def with_unfiltered_events(round, events):
    return replace(seen(round, events), events=tuple(events))


def with_undeclared_waits(round, events):
    waiting = tuple(seat for seat in round.seats if ordinary_waits(round.rules, round.hands[seat]))
    return replace(seen(round, events), reach=waiting)


def with_the_seed(round, events):
    position = seen(round, events)
    return replace(position, round=replace(position.round, commitment=round.seed))


@pytest.mark.parametrize(
    ("leaky_position", "expected"),
    [
        (with_unfiltered_events, {"depends on hidden cards", "names a hidden card"}),
        (with_undeclared_waits, {"depends on hidden cards"}),
        (with_the_seed, {"holds the seed"}),
    ],
)
def test_the_leak_check_catches_a_bot_that_is_handed_hidden_cards(leaky_position, expected):
    assert leaks(leaky_position, "den") == expected


@pytest.mark.parametrize("ruleset", PRESETS)
def test_its_choice_depends_only_on_the_position_and_the_seed(ruleset, monkeypatch):
    # A tiny search is noisy, so any state kept between calls would change some of the choices.
    monkeypatch.setattr("games.bots.montecarlo.evaluate.PLAYOUTS", 40)
    monkeypatch.setattr("games.bots.montecarlo.determinize.HANDS_SAMPLED", 900)
    rng, positions = Random(3), []
    while len(positions) < 15:
        candidates = (seen(*turn) for turn in turns(PRESETS[ruleset], 4, rng))
        positions += [p for p in candidates if len(p.legal) > 1 and CLAIM not in p.legal][:5]

    def choices_with(seed, order):
        return {position: hard.choose(position, Random(seed)) for position in order}

    first = choices_with(0, positions)
    assert choices_with(1, positions) != first, "the choices must be sensitive to the sample"
    tables_for.cache_clear()
    assert choices_with(0, reversed(positions)) == first


@settings(max_examples=40)
@given(setups(), st.integers(0, 2**32))
def test_it_finds_a_legal_move_under_any_house_rules(setup, seed):
    rng = Random(seed)
    for moment in turns(setup.rules, setup.players, rng, any_move)[::-20][:2]:
        position = seen(*moment)
        assert hard.choose(position, rng) in position.legal
