"""Keeping ranked points and ratings up to date, and reading the leaderboards."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from accounts.models import ALL_TIME, Account, GameScore, RoundScore, Standing
from accounts.ratings import Skill, skills_after_game


def month_of(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m}"


def skills_of(account_ids: Iterable[UUID], ruleset: str) -> dict[UUID, Skill]:
    """Return each account's current skill. Accounts that have never been rated are left out."""
    rated = Standing.objects.filter(account__in=account_ids, ruleset=ruleset, period=ALL_TIME)
    return {s.account_id: Skill(s.mu, s.sigma) for s in rated if s.mu is not None and s.sigma}


def update_ratings(scores: Sequence[GameScore]) -> None:
    """Set `mu` and `sigma` on one ranked game's scores to each player's new skill.

    Nothing is saved here. The caller must hold the accounts' locks.
    """
    known = skills_of([score.account_id for score in scores], scores[0].ruleset)
    before = [known.get(score.account_id, Skill()) for score in scores]
    after = skills_after_game(
        before, [s.rated_place for s in scores], [s.forfeited for s in scores]
    )
    for score, skill in zip(scores, after, strict=True):
        score.mu, score.sigma = skill


def add_to_standings(scores: Sequence[RoundScore | GameScore], accounts: Sequence[Account]) -> None:
    """Add ranked scores to the all-time and monthly standings. `accounts` must be locked."""
    periods = {ALL_TIME, *(month_of(score.at) for score in scores)}
    rows = Standing.objects.filter(account__in=accounts, period__in=periods)
    standings = {(s.account_id, s.ruleset, s.period): s for s in rows}
    _accumulate(scores, standings)
    active = {account.id for account in accounts if account.is_active}
    for standing in standings.values():
        standing.listed = standing.account_id in active
        standing.save()


def verify_standings(account: Account) -> Iterator[str]:
    """Yield a message for each of the account's standings that disagrees with the ledger.

    The caller must hold the account's lock.
    """
    expected: dict[tuple[UUID, str, str], Standing] = {}
    _accumulate(account.roundscore_set.filter(ranked=True), expected)
    _accumulate(account.gamescore_set.filter(ranked=True).order_by("id"), expected)
    stored = {(s.account_id, s.ruleset, s.period): s for s in account.standings.all()}
    for key in sorted(expected.keys() | stored.keys()):
        if _comparable(expected.get(key)) != _comparable(stored.get(key)):
            yield f"account {account.id}: its {key[1]} standing ({key[2]}) differs from the ledger"


def leaderboard(ruleset: str, period: str, by: str) -> QuerySet[Standing]:
    """Return a leaderboard's rows, unordered. `by` is "points" or "rating"."""
    rows = Standing.objects.filter(ruleset=ruleset, period=period, listed=True)
    return rows.filter(**{f"{by}__isnull": False})


def page_ranks(board: QuerySet[Standing], by: str, page: Sequence[Standing]) -> list[int]:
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


def _accumulate(
    scores: Iterable[RoundScore | GameScore], standings: dict[tuple[UUID, str, str], Standing]
) -> None:
    """Add the scores to `standings` in memory. Its keys are (account id, ruleset, period)."""
    for score in scores:
        for period in (ALL_TIME, month_of(score.at)):
            blank = Standing(account_id=score.account_id, ruleset=score.ruleset, period=period)
            standing = standings.setdefault((score.account_id, score.ruleset, period), blank)
            if isinstance(score, RoundScore):
                standing.points += score.points
            elif skill := score.skill:
                standing.games += 1
                standing.mu, standing.sigma, standing.rating = *skill, skill.rating


def _comparable(standing: Standing | None) -> tuple[float | None, ...] | None:
    if standing is None:
        return None
    return standing.points, standing.games, standing.mu, standing.sigma, standing.rating
