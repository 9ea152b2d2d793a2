from itertools import product

import pytest

from accounts.ratings import Skill, rated_places, skills_after_game
from games.rules.match.places import ranked_points
from games.rules.match.seats import Seat
from games.rules.results import Result


def ratings(places, forfeits=(False,) * 4):
    after = skills_after_game([Skill()] * len(places), places, forfeits)
    return [skill and skill.rating for skill in after]


def test_among_equals_a_better_place_always_rates_higher_however_they_tie():
    for scores in product(range(4), repeat=4):
        rated = ratings([1 + sum(other > own for other in scores) for own in scores])
        for one, other in product(range(4), repeat=2):
            assert (scores[one] > scores[other]) == (rated[one] > rated[other])


def test_a_forfeit_costs_more_than_an_honest_last_place_even_if_all_forfeit():
    assert max(ratings([1, 1, 1, 1], [True] * 4)) < ratings([1, 2, 3, 4])[3]


def test_the_others_are_rated_as_if_those_who_forfeit_had_not_been_there():
    assert ratings([2, 1, 3, 3], [False, False, True, True])[:2] == ratings([2, 1], [False] * 2)
    assert ratings([1, 2, 2, 2], [False, True, True, True])[0] is None


@pytest.mark.parametrize(
    ("absent", "expected"), [((), [-36, 36]), ((0,), [-36, 0]), ((1,), [0, 0]), ((0, 1), [-36, 0])]
)
def test_an_absent_player_pays_ranked_points_and_nobody_gains_or_loses_by_them(absent, expected):
    hands = ("KD", "KH"), ("2H", "4D", "6C")
    call = Result(
        round=1, kind="claim", points=(-36, 36), winners=(1,), card="QS", hands=hands, seed=""
    )
    assert ranked_points(call, absent) == expected


@pytest.mark.parametrize(("left", "places"), [(2, [1, 2, 3, 3]), (3, [2, 1, 2, 2])])
def test_missing_more_than_a_third_of_ones_turns_forfeits_the_place(left, places):
    seats = [
        Seat(number=0, score=50, turns=6, turns_left_to_others=left),
        Seat(number=1, score=-90, turns=6),
        Seat(number=2, score=30, status="resigned"),
        Seat(number=3, score=10, status="resigned"),
    ]
    forfeits = [seat.forfeits_rating for seat in seats]
    assert rated_places([seat.score for seat in seats], forfeits) == places
