"""A review judges a seat's real choices, by what that seat could see."""

from random import Random
from statistics import fmean
from uuid import UUID

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from games.referee import Referee
from games.review.decision_points import decision_points, logged_rounds
from games.review.judge import judge
from games.review.text import describe_review
from games.review.whole_game import review_game
from games.rules.cards import pack
from games.rules.events import CardsDrawn, RoundDealt
from games.rules.match.actions import Deal, Leave, MakeMove, Sit
from games.rules.match.apply import apply_action
from games.rules.match.orders import Orders
from games.rules.match.setup import default_setup
from games.rules.match.state import Match
from games.rules.moves import CLAIM, COUNTER, DECLINE, DRAW, PASS, REACH, Move
from games.rules.round.shuffle import shuffled_deck
from tests.support.bot_games import bot_game
from tests.support.random_games import START, rngs, seated, setups, step, wait_for_deadline

# Seat 0 plays K♠ and waits on 12, and seat 1 can then play a queen.
CAN_CALL = "KS AH 5C 6D  QS JD 10D 9C  7S"


@pytest.fixture
def few_samples(monkeypatch):
    monkeypatch.setattr("games.bots.montecarlo.determinize.HANDS_SAMPLED", 600)
    monkeypatch.setattr("games.review.judge.PLAYOUTS", 200)
    monkeypatch.setattr("games.review.judge.DEALS_FOR_RISKS", 50)
    monkeypatch.setattr("games.review.judge.HORIZON", 4)


def staged(deck, *moves, ruleset="dobon", orders=Orders(), **house_rules):  # noqa: B008
    """A referee for two players, after the moves. A move is a card, or None for a time-out."""
    setup = default_setup(ruleset, "live", 2)
    rules = replace(setup.rules, **{"opening_claim": False, **house_rules})
    setup = replace(setup, rules=rules, rounds=1, break_seconds=0, decks=(tuple(deck.split()),))
    referee = Referee(Match(setup=setup), START, seeds=lambda: "5eed" * 16, rng=Random(0))
    referee.act(Sit(0, UUID(int=1), orders))
    referee.act(Sit(1, UUID(int=2), Orders()))
    for move in moves:
        if move is None:
            wait_for_deadline(referee)
        else:
            made = Move("play", move) if isinstance(move, str) else move
            referee.move(referee.match.waiting_on[0], made)
    return referee


def finished(referee):
    """Seat 0's review, once stand-ins have finished the round."""
    for seat in (0, 1):
        if not referee.match.outcome:
            referee.act(Leave(seat))
    return review_game(referee.match, referee.entries, 0)


def first_of(kind, referee):
    return next(each for each in finished(referee).decisions if each.kind == kind)


def test_a_risky_card_is_a_mistake_even_if_nobody_could_really_call_it():
    """Seat 1 waits on 9. Four cards in reach sum to a queen far more often than to a 4."""
    decision = first_of("turn", staged("QS 4S KH JH  AH 2D 4C 2C  7S", "QS", DECLINE))
    safe, risky = decision.options[0], decision.chosen
    assert (decision.mistake, decision.reason, safe.move.card) == (True, "risky_card", "4S")
    assert decision.loss == pytest.approx(safe.expected_points - risky.expected_points)
    assert safe.risk < 0.02 < 0.15 < risky.risk
    assert (risky.threat.seat, risky.threat.risk, risky.threat.reach) == (1, risky.risk, True)


def test_the_best_card_is_no_mistake_even_if_it_was_called():
    referee = staged("QS 4S KH JH  AH AD AC AS  7S", "4S", CLAIM, DECLINE)
    review = finished(referee)
    assert [(each.loss, each.mistake, each.reason) for each in review.decisions] == [
        (0, False, None)
    ]
    assert (review.summary.points, review.summary.loss, review.summary.luck) == (-16, 0, -16)


def test_a_difference_within_the_sampling_error_is_no_mistake(monkeypatch):
    """Nothing tells hearts from diamonds here, so the two kings are worth exactly the same."""
    referee = staged("KH KD 5C 6C  QS JS 10S 9S  KS", "KH", ruleset="den")
    finished(referee)
    point = next(decision_points(next(logged_rounds(referee.match.setup, referee.entries)), 0, ()))
    monkeypatch.setattr("games.review.judge.PLAYOUTS", 60)
    verdicts = [judge(point._replace(levels=(None, None)), seed) for seed in range(20)]
    assert max(each.loss for each in verdicts) > 1
    assert not any(each.mistake for each in verdicts)


@pytest.mark.parametrize(
    ("answer", "orders", "by"),
    [
        ([DECLINE], Orders(), "player"),
        ([None], Orders(), "clock"),
        ([], Orders(claims="auto", min_points=50), "order"),
    ],
)
def test_a_call_that_was_let_go_counts(answer, orders, by):
    review = finished(staged(CAN_CALL, "KS", "QS", *answer, orders=orders))
    decision = next(each for each in review.decisions if each.kind == "claim")
    assert (decision.by, decision.own, decision.reason) == (by, True, "call_let_go")
    assert [option.move for option in decision.options] == [CLAIM, DECLINE]
    assert 20 < decision.loss <= review.summary.loss
    assert review.key_decisions[0] == decision.seq


def test_a_tenho_a_counter_and_a_self_draw_that_were_let_go_count():
    tenho = first_of(
        "claim", staged("AS 2H 4C 6D  QS JD 10D 9C  KS", DECLINE, DECLINE, opening_claim=True)
    )
    counter = first_of("counter", staged("5S AS 2D 2C  AH AD AC 2H  7S", "5S", CLAIM, DECLINE))
    deck = "AH 2H 3H AD  QS JS 10S 9S  KS 5D"
    drawn = first_of("drawn", staged(deck, "QS", DECLINE, DRAW, PASS, ruleset="den"))
    assert {tenho.reason, counter.reason, drawn.reason} == {"call_let_go"}
    assert (drawn.options[0].move, drawn.options[0].expected_points) == (CLAIM, 60)
    assert [(o.move, o.expected_points) for o in counter.options] == [(COUNTER, 40), (DECLINE, -20)]
    assert (counter.loss, counter.margin) == (60, 0)


def test_staying_out_of_reach_counts_once_for_a_hand():
    deck, manual = "KS AH 5C 6D  3S QS JD 10D  7S", Orders(reach="manual")
    review = finished(staged(deck, "KS", "3S", "QS", orders=manual))
    (decision,) = (each for each in review.decisions if each.kind == "reach")
    assert (decision.move, decision.options[0].move) == (DECLINE, REACH)
    assert (decision.top, decision.reason) == ("KS", "reach_not_declared")
    assert "reach" not in {each.kind for each in finished(staged(deck, "KS")).decisions}


def test_staying_out_of_reach_is_not_listed_where_it_cost_next_to_nothing():
    """Seat 0 is left with two aces. They wait on 1 and 2, for at most 4 points."""
    deck, manual = "AS AH AD  QS JD 10D  7S", Orders(reach="manual")
    review = finished(staged(deck, "AS", "QS", orders=manual, hand_size=3))
    assert "reach" not in {each.kind for each in review.decisions}


def test_the_moves_of_the_clock_and_a_stand_in_are_marked_and_kept_apart():
    review = finished(staged("QS 4S 3H 5D  AH 2D 4C 5C  7S KH", None))
    assert [(each.by, each.move) for each in review.decisions[:2]] == [
        ("clock", DRAW),
        ("clock", PASS),
    ]
    assert {each.by for each in review.decisions[2:]} == {"stand_in"}
    summary = review.summary
    assert (summary.decisions, summary.mistakes, summary.loss) == (0, 0, 0)
    assert summary.absent_loss > 5
    assert review.key_decisions == ()


def test_a_forced_move_and_a_window_with_no_call_are_not_decisions():
    """Seat 0 can only draw, and then pass. It is asked about the Joker, and cannot call it."""
    referee = staged("KH QH JH 10H  4S X1 JD 10D  7S 5D", "4S", DRAW, PASS, "X1", DECLINE, DRAW)
    seq = referee.match.seq
    assert [each for each in finished(referee).decisions if each.seq <= seq] == []


def with_unseen_cards_swapped(match, log, seat, rng):
    """A twin game with the same moves, in which cards that the seat never saw changed places.

    Those are the rest of the stock and the other seats' last hands. Only cards of one rank change
    hands, since the rules disclose a little about what a hand makes.
    """
    ((round, entries),) = logged_rounds(match.setup, log)
    events = [event for entry in entries for event in entry.events]
    drawn = [
        event.cards for event in events if isinstance(event, CardsDrawn) and event.seat == seat
    ]
    seen = {*round.hands[seat], *match.round.discards, *sum(drawn, ())}
    swaps = {}
    for rank in {card[:-1] for card in pack(2)}:
        unseen = [card for card in pack(2) if card[:-1] == rank and card not in seen]
        swaps |= zip(unseen, rng.sample(unseen, len(unseen)), strict=True)
    deck = [swaps.get(card, card) for card in shuffled_deck(round.seed, 2)]
    used = len(deck) - len(match.round.stock)
    deck[used:] = rng.sample(deck[used:], len(deck) - used)
    twin, twin_log = Match(setup=replace(match.setup, decks=(tuple(deck),))), []
    for entry in log:
        action = Deal("0" * 64) if isinstance(entry.action, Deal) else entry.action
        twin, caused = apply_action(twin, action, entry.by, entry.at)
        twin_log.append(caused)
    return twin, twin_log


def dealt_hands(log):
    return next(e.hands for entry in log for e in entry.events if isinstance(e, RoundDealt))


def test_a_review_does_not_change_when_cards_that_the_seat_never_saw_are_swapped(few_samples):
    compared = other_hands = 0
    for seed in range(12):
        match, log = bot_game("dobon", ["easy"] * 4, seed, rounds=1)
        starter = next(logged_rounds(match.setup, log)).dealt.turn
        if starter:  # who starts would depend on the suits of the other seats
            continue
        twin, twin_log = with_unseen_cards_swapped(match, log, 0, Random(seed))
        review = review_game(match, log, 0)
        assert review_game(twin, twin_log, 0) == review
        compared += len(review.decisions)
        other_hands += dealt_hands(twin_log) != dealt_hands(log)
    assert compared > 15
    assert other_hands > 5


def test_a_decision_does_not_depend_on_the_other_hand_or_on_what_came_next():
    called = staged("QS 4S KH JH  AH 2D 4C 5C  7S", "QS", CLAIM, DECLINE)
    not_called = staged("QS 4S KH JH  AD AC 2H 2S  7S X1 X2", "QS", DECLINE)
    assert first_of("turn", called) == first_of("turn", not_called)


def test_a_random_player_gives_up_more_than_one_that_looks_ahead(monkeypatch):
    monkeypatch.setattr("games.bots.montecarlo.determinize.HANDS_SAMPLED", 3000)
    monkeypatch.setattr("games.bots.montecarlo.evaluate.PLAYOUTS", 1000)
    monkeypatch.setattr("games.review.judge.PLAYOUTS", 1500)

    def mean_loss(level):
        review = review_game(*bot_game("dobon", [level, "normal", "normal"], 1, rounds=10), 0)
        assert {each.by for each in review.decisions} == {"bot"}
        return fmean(each.loss for each in review.decisions)

    assert mean_loss("easy") > 2 * mean_loss("hard")


@settings(max_examples=20)
@given(setups(), rngs)
def test_any_game_under_any_house_rules_can_be_reviewed(setup, rng):
    referee = seated(replace(setup, rounds=min(setup.rounds, 2)), rng, bots=1)
    while not referee.match.outcome:
        step(referee, rng)
    match, log = referee.match, referee.entries
    made = {
        entry.events[0].seq: entry.action.move
        for entry in log
        if isinstance(entry.action, MakeMove)
    }
    rounds = list(logged_rounds(match.setup, log))
    points = [point for each in rounds for point in decision_points(each, 0, match.levels)]
    assert len(rounds) == match.rounds_played
    assert [point.seq for point in points] == sorted({point.seq for point in points})
    for point in {point.kind: point for point in points}.values():
        decision = judge(point)
        assert decision.kind == "reach" or decision.move == made[decision.seq]
        assert sorted(map(str, point.moves)) == sorted(str(each.move) for each in decision.options)
        assert decision.loss >= 0
        assert all(0 <= each.risk <= 1 for each in decision.options)


def test_a_review_in_words_explains_each_mistake():
    review = finished(staged(CAN_CALL, "KS", "QS", None))
    text = "\n".join(describe_review(review, ["aki", "ben"]))
    assert "on QS with AH 5C 6D: keeping quiet (by the clock), a mistake that gave up" in text
    assert "The hand made QS, and calling was better than letting it go." in text
