"""Ratings, by OpenSkill's Bradley-Terry model with full pairing.

OpenSkill's default model, Plackett-Luce, rates a third place above two tied firsts, and ties are
common in these games.
"""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

_MODEL = BradleyTerryFull()


class Skill(NamedTuple):
    """OpenSkill's estimate of a player: the mean `mu`, and its uncertainty `sigma`."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> float:
        """A cautious estimate of the skill, so that one lucky game cannot top a leaderboard."""
        return round(self.mu - 3 * self.sigma, 2)


def rated_places(ranked_points: Sequence[int], forfeits: Sequence[bool]) -> list[int]:
    """Players who forfeit share the last place, however well a bot played for them."""
    standings = [
        (False, 0) if forfeit else (True, points)
        for points, forfeit in zip(ranked_points, forfeits, strict=True)
    ]
    return [1 + sum(other > own for other in standings) for own in standings]


def skills_after_game(
    skills: Sequence[Skill], places: Sequence[int], forfeits: Sequence[bool]
) -> list[Skill | None]:
    """Return each player's skill after a game, or None for a player whom it does not rate.

    A player who forfeits is rated as if alone in last place, and their `sigma` does not shrink.
    Otherwise four players could raise their ratings by all resigning at once. The others are rated
    only against one another, so that accounts which resign cannot raise anybody's rating.
    """
    rated: dict[int, Skill] = {}
    finishers = [index for index, forfeit in enumerate(forfeits) if not forfeit]
    if len(finishers) > 1:
        after = _rate([skills[index] for index in finishers], [places[i] for i in finishers])
        rated.update(zip(finishers, after, strict=True))
    for index, skill in enumerate(skills):
        if forfeits[index]:
            last_alone = [*places[:index], len(places) + 1, *places[index + 1 :]]
            rated[index] = Skill(_rate(skills, last_alone)[index].mu, skill.sigma)
    return [rated.get(index) for index in range(len(skills))]


def _rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    rated = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=list(places))
    return [Skill(player.mu, player.sigma) for (player,) in rated]
