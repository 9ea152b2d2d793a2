"""Keeping ranked points and ratings up to date, and reading the leaderboards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db.models import Count, Model, Q, QuerySet

from accounts.models import ALL_TIME, Account, GameScore, RoundScore, Standing
from accounts.ratings import Skill, rated_places, skills_after_game
from accounts.services.sql import ADD_TO_STANDINGS
from dobon_project.core.db.prepared import as_json, rows_as_json
from dobon_project.core.db.statement import Statement

from .provisional import established
from .rating_changes import ranked_points_in


def month_of(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m}"


def skills_of(account_ids: Iterable[UUID], ruleset: str) -> dict[UUID, Skill]:
    """Return each account's current skill. Accounts that have never been rated are left out."""
    return {id: _skill(row) for id, row in _rated(account_ids, ruleset).items()}


def add_to_standings(statement: Statement, scores: Sequence[RoundScore | GameScore]) -> None:
    """Have the statement add one ranked game's scores to the all-time and monthly standings.

    If the game has ended, this first sets the rated places and the new skills on its scores.
    """
    game_scores = [score for score in scores if isinstance(score, GameScore)]
    rated_games: dict[UUID, int] = {}
    no_longer_provisional: set[UUID] = set()
    if players := [score.account_id for score in game_scores]:
        before = _rated(players, scores[0].ruleset)
        _rate(game_scores, before, [score for score in scores if isinstance(score, RoundScore)])
        rated_games = {id: before[id].games if id in before else 0 for id in players}
        no_longer_provisional = _established_after(game_scores, before)
    gains: dict[tuple[UUID, str, str], Standing] = {}
    _accumulate(scores, gains)
    for standing in gains.values():
        standing.provisional = standing.account_id not in no_longer_provisional
    statement.add(
        ADD_TO_STANDINGS,
        conflict_on="games",
        standings=rows_as_json(list(gains.values())),
        rated_games=as_json(rated_games),
    )


def verify_standings(account: Account) -> Iterator[str]:
    """Yield a message for each of the account's standings that disagrees with the ledger.

    The caller must read one snapshot.
    """
    expected: dict[tuple[UUID, str, str], Standing] = {}
    _accumulate(account.roundscore_set.filter(ranked=True), expected)
    _accumulate(account.gamescore_set.filter(ranked=True).order_by("id"), expected)
    stored = {(s.account_id, s.ruleset, s.period): s for s in account.standings.all()}
    for key in sorted(expected.keys() | stored.keys()):
        if _comparable(expected.get(key)) != _comparable(stored.get(key)):
            yield f"account {account.id}: its {key[1]} standing ({key[2]}) differs from the ledger"
    for row in stored.values():
        if row.period == ALL_TIME and row.provisional == bool(
            established([account.id], row.ruleset)
        ):
            yield f"account {account.id}: its {row.ruleset} rating has the wrong `provisional`"


def leaderboard(ruleset: str, period: str, by: str) -> QuerySet[Standing]:
    """Return a leaderboard's rows, unordered. `by` is "points" or "rating"."""
    rows = Standing.objects.filter(ruleset=ruleset, period=period, listed=True)
    return rows.filter(**{f"{by}__isnull": False})


def page_ranks(board: QuerySet[Any], by: str, page: Sequence[Model]) -> list[int]:
    """Return the rank of each row on a page of the leaderboard. Tied rows share a rank.

    One query counts the rows above the page, wherever in the leaderboard the page lies.
    """
    if not page:
        return []
    values = [getattr(standing, by) for standing in page]
    top = values[0]
    counts = board.filter(**{f"{by}__gte": top}).aggregate(
        above=Count(by, filter=Q(**{f"{by}__gt": top})), level_or_above=Count(by)
    )
    start = counts["level_or_above"] - values.count(top)
    return [1 + (counts["above"] if v == top else start + values.index(v)) for v in values]


def _rate(
    scores: Sequence[GameScore], before: Mapping[UUID, Standing], unsaved: Iterable[RoundScore]
) -> None:
    """Set the rated places and the new skills on the scores.

    The places go by ranked points, as a game's score includes what a stand-in has paid.
    """
    points, forfeits = ranked_points_in(scores[0].game, unsaved), [s.forfeited for s in scores]
    places = rated_places([points[score.account_id] for score in scores], forfeits)
    skills = [_skill(before.get(score.account_id)) for score in scores]
    after = skills_after_game(skills, places, forfeits)
    for score, place, skill in zip(scores, places, after, strict=True):
        score.rated_place = place
        score.mu, score.sigma = skill or (None, None)


def _established_after(scores: Sequence[GameScore], before: Mapping[UUID, Standing]) -> set[UUID]:
    already = {id for id, row in before.items() if not row.provisional}
    finishers = [score.account_id for score in scores if not score.forfeited]
    candidates = [id for id in finishers if id not in already]
    return already | established(candidates, scores[0].ruleset, just_finished=finishers)


def _rated(account_ids: Iterable[UUID], ruleset: str) -> dict[UUID, Standing]:
    """Return the all-time standing of each account that has been rated."""
    rows = Standing.objects.filter(account__in=account_ids, ruleset=ruleset, period=ALL_TIME)
    return {row.account_id: row for row in rows.exclude(mu=None)}


def _skill(row: Standing | None) -> Skill:
    return Skill(row.mu, row.sigma) if row and row.mu is not None and row.sigma else Skill()


def _accumulate(
    scores: Iterable[RoundScore | GameScore], standings: dict[tuple[UUID, str, str], Standing]
) -> None:
    """Add the scores to `standings` in memory. Its keys are (account id, ruleset, period)."""
    for score in filter(_counts, scores):
        for period in (ALL_TIME, month_of(score.at)):
            blank = Standing(account_id=score.account_id, ruleset=score.ruleset, period=period)
            standing = standings.setdefault((score.account_id, score.ruleset, period), blank)
            if isinstance(score, RoundScore):
                standing.points += score.points_in_standings
            elif skill := score.skill:
                standing.games += 1
                standing.mu, standing.sigma, standing.rating = *skill, skill.rating


def _counts(score: RoundScore | GameScore) -> bool:
    """Whether the score changes a standing. One that does not must not put a player on a board."""
    return score.ranked_points != 0 if isinstance(score, RoundScore) else score.skill is not None


def _comparable(standing: Standing | None) -> tuple[float | None, ...] | None:
    if standing is None:
        return None
    return standing.points, standing.games, standing.mu, standing.sigma, standing.rating
