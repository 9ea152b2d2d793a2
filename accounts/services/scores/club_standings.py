"""The clubs' standings: adding a game to them, reading them, and checking them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Any, Final
from uuid import UUID

from django.db.models import Count, Q, QuerySet, Sum

from accounts.models import ALL_SEASONS, ClubStanding, GameScore
from accounts.services.sql import ADD_TO_CLUB_STANDINGS
from dobon_project.core.api.pagination import reversed_order, rows_after
from dobon_project.core.db.prepared import rows_as_json
from dobon_project.core.db.snapshot import consistent_reads
from dobon_project.core.db.statement import Statement

LATEST_GAME_FIRST: Final = ("-at", "-game")


@dataclass(frozen=True)
class ClubBoard:
    """One set of standings: a club's games in one ruleset, in a season or in all of them."""

    club: UUID
    ruleset: str
    season: int = ALL_SEASONS

    def rows(self) -> QuerySet[ClubStanding]:
        return ClubStanding.objects.filter(club=self.club, ruleset=self.ruleset, season=self.season)

    def scores(self) -> QuerySet[GameScore]:
        scores = GameScore.objects.filter(club=self.club, ruleset=self.ruleset)
        return scores if self.season == ALL_SEASONS else scores.filter(season=self.season)

    def games(self) -> QuerySet[GameScore]:
        """One score of each game, to be ordered by `LATEST_GAME_FIRST`."""
        return self.scores().distinct("at", "game")

    def with_totals(self, games: Sequence[GameScore]) -> Iterator[list[tuple[GameScore, int]]]:
        """Yield each game's scores, each with its player's total after that game.

        `games` is a page of `games()`. The caller must read it and this in one snapshot.
        """
        if not games:
            return
        is_later = rows_after(reversed_order(LATEST_GAME_FIRST), [games[0].at, games[0].game])
        later = self.scores().filter(is_later).values_list("account").annotate(Sum("points"))
        totals = dict(self.rows().values_list("account", "points"))
        for account, points in later:
            totals[account] -= points
        scores = GameScore.objects.filter(game__in=[each.game for each in games])
        in_order = scores.select_related("account").order_by(*LATEST_GAME_FIRST, "place", "id")
        for _, of_one_game in groupby(in_order, attrgetter("game")):
            scored = [(score, totals[score.account_id]) for score in of_one_game]
            yield scored
            for score, _ in scored:
                totals[score.account_id] -= score.points


def add_to_club_standings(statement: Statement, scores: Sequence[GameScore]) -> None:
    """Have the statement add the scores of one club game to all time, and to its season."""
    gains = [
        ClubStanding(
            club=score.club,
            ruleset=score.ruleset,
            season=season,
            account_id=score.account_id,
            points=score.points,
            games=1,
            games_won=int(score.won),
        )
        for score in scores
        if score.club
        for season in {ALL_SEASONS, score.season or ALL_SEASONS}
    ]
    statement.add(ADD_TO_CLUB_STANDINGS, club_standings=rows_as_json(gains))


def verify_club_standings() -> Iterator[str]:
    """Yield a message for each row of a club's standings that disagrees with the ledger."""
    scored = GameScore.objects.exclude(club=None).values_list("club", flat=True)
    for club in ClubStanding.objects.values_list("club", flat=True).union(scored):
        with consistent_reads():
            stored = ClubStanding.objects.filter(club=club).values_list(
                "ruleset", "season", "account", "points", "games", "games_won"
            )
            wrong = set(stored) ^ set(_summed_from_ledger(club))
        for ruleset, season, account in sorted({row[:3] for row in wrong}):
            period = f"season {season}" if season else "all time"
            yield f"club {club}: {account}'s {ruleset} standing ({period}) differs from the ledger"


def _summed_from_ledger(club: UUID) -> Iterator[tuple[Any, ...]]:
    scores = GameScore.objects.filter(club=club)
    sums = {"sum": Sum("points"), "games": Count("id"), "wins": Count("id", filter=Q(won=True))}
    for ruleset, *figures in scores.values_list("ruleset", "account").annotate(**sums):
        yield ruleset, ALL_SEASONS, *figures
    in_a_season = scores.exclude(season=None)
    yield from in_a_season.values_list("ruleset", "season", "account").annotate(**sums)
