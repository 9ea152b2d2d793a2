"""Ratings, by OpenSkill's Bradley-Terry model with full pairing.

Its default, Plackett-Luce, rates a third place above two tied firsts, and ties are common here.
"""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

_MODEL = BradleyTerryFull()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> float:
        """What the player almost surely reaches, so that one lucky game tops no board."""
        return round(self.mu - 3 * self.sigma, 2)


def after_game(
    skills: Sequence[Skill], places: Sequence[int], forfeits: Sequence[bool]
) -> list[Skill]:
    """Whoever forfeits is rated as if last alone, and the model grows no surer of them.
    Otherwise four players could raise their ratings by all resigning at once."""
    rated = _rate(skills, places)
    for index, skill in enumerate(skills):
        if forfeits[index]:
            last_alone = [*places[:index], len(places) + 1, *places[index + 1 :]]
            rated[index] = Skill(_rate(skills, last_alone)[index].mu, skill.sigma)
    return rated


def _rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    rated = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=list(places))
    return [Skill(player.mu, player.sigma) for (player,) in rated]
