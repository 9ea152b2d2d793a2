from itertools import product

from accounts.ratings import Skill, after_game


def ratings(places, forfeits=(False,) * 4):
    return [skill.rating for skill in after_game([Skill()] * 4, places, forfeits)]


def test_among_equals_a_better_place_always_rates_higher_however_they_tie():
    for scores in product(range(4), repeat=4):
        rated = ratings([1 + sum(other > own for other in scores) for own in scores])
        for one, other in product(range(4), repeat=2):
            assert (scores[one] > scores[other]) == (rated[one] > rated[other])


def test_a_forfeit_costs_more_than_an_honest_last_place_even_if_all_forfeit():
    assert max(ratings([1, 1, 1, 1], [True] * 4)) < ratings([1, 2, 3, 4])[3]
