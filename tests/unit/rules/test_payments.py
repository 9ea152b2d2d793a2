"""The payments that explain a result."""

from collections import Counter
from math import ceil
from random import Random

import msgspec
import pytest

from games.rules.events import CardsDrawn
from games.rules.options import CHOICES, DEN, LIST_OPTIONS, Rules, conflicts
from games.rules.results import Payment
from games.rules.round.deal import deal as deal_from_seed
from games.rules.round.hands import value_of
from games.rules.round.scoring import payments_of
from tests.support.played_rounds import moments
from tests.support.staged_rounds import deal


def explained(table):
    """Each payment as text, such as `0>1 36 = 12×3×1÷1`."""
    return [
        f"{p.payer}>{p.payee} {p.points} = {p.value}×{p.cards}×{p.multiplier}÷{p.shares}"
        for p in payments_of(table.result)
    ]


@pytest.fixture
def called_twice():
    table = deal(top="7S", hands=["QS 5D 7D", "2H 4D 6C", "QH"], reach={1, 2})
    return table.play(0, "QS").claim(1).claim(2)


def test_the_seat_that_played_pays_each_caller(called_twice):
    assert explained(called_twice.decline(0)) == ["0>1 36 = 12×3×1÷1", "0>2 12 = 12×1×1÷1"]


def test_each_caller_pays_a_counter_double_its_own_call(called_twice):
    assert explained(called_twice.counter(0)) == ["1>0 72 = 12×3×2÷1", "2>0 24 = 12×1×2÷1"]


def test_a_joker_is_worth_26():
    table = deal(top="7C", hands=["X2 7H", "KS QS AS"]).play(0, "X2").claim(1).decline(0)
    assert explained(table) == ["0>1 78 = 26×3×1÷1"]


def test_a_shared_call_is_rounded_up_for_each_payer():
    table = deal(top="7S", hands=["AD 2H", "KD", "QD"], stock="4C…", rules=DEN).draw(0).claim(0)
    assert explained(table) == ["1>0 11 = 7×3×1÷2", "2>0 11 = 7×3×1÷2"]


def test_a_burst_pays_ten_to_each_and_its_card_is_last_in_the_hand():
    hands = ["2S KS", "KH QH JH 10H 6H", "KC"]
    table = deal(top="7S", hands=hands, stock="AD AC…", hand_limit=6).play(0, "2S").draw(1)
    assert explained(table) == ["1>0 10 = 10×1×1÷1", "1>2 10 = 10×1×1÷1"]
    assert table.result.hands[1][-1] == "AD"


def test_going_out_is_paid_one_for_each_card():
    table = deal(top="7S", hands=["KS", "KH QH", "KC"], last_card="wins").play(0, "KS")
    assert explained(table) == ["1>0 2 = 1×2×1÷1", "2>0 1 = 1×1×1÷1"]


def test_a_payment_is_sent_as_from_and_to():
    assert list(msgspec.to_builtins(Payment(0, 1, 36, 12, 3, 1, 1)))[:2] == ["from", "to"]


def random_rules(rng):
    return Rules(
        **{
            name: tuple(rng.sample(values, 1)) if name in LIST_OPTIONS else rng.choice(values)
            for name, values in CHOICES.items()
        }
    )


def eager(position, rng):
    return next((m for m in position.legal if m.type in ("claim", "counter")), position.legal[0])


def finished_rounds(rng, count):
    for _ in range(count):
        rules, players = random_rules(rng), rng.randint(2, 8)
        if not any(conflicts(rules, players)):
            *_, last = moments(*deal_from_seed(rules, players, str(rng.random())), rng, eager)
            yield last


def test_payments_add_up_to_the_points_under_any_house_rules():
    endings = Counter()
    for round, events in finished_rounds(Random(0), 400):
        result, totals = round.result, [0 for _ in round.seats]
        endings[result.kind] += 1
        for p in payments_of(result):
            assert p.points == ceil(p.value * p.cards * p.multiplier / p.shares) > 0
            if result.kind not in ("burst", "out"):
                assert p.value == value_of(round.rules, result.card)
            if result.kind == "burst":
                last_draw = next(e for e in reversed(events) if isinstance(e, CardsDrawn))
                assert result.hands[p.payer][-1] == last_draw.cards[-1]
            totals[p.payer] -= p.points
            totals[p.payee] += p.points
        assert tuple(totals) == result.points
    assert len(endings) == 7, endings
