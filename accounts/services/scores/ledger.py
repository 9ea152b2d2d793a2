"""Writing scores to the ledger, reading its running totals, and checking the totals against it."""

from collections.abc import Iterator, Sequence

from django.db.models import Count, Exists, F, Func, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from accounts.models import Account, GameScore, RoundScore, Standing, Total
from accounts.services.sql import ADD_TO_TOTALS, INSERT_GAME_SCORES, INSERT_ROUND_SCORES
from dobon_project.core.db.prepared import as_json, rows_as_json
from dobon_project.core.db.snapshot import consistent_reads
from dobon_project.core.db.statement import Statement

from .club_standings import add_to_club_standings, verify_club_standings
from .standings import add_to_standings, verify_standings


def add_scores(statement: Statement, scores: Sequence[RoundScore | GameScore]) -> None:
    """Have the statement write one game's scores, and add them to the totals and the standings.

    The statement must lock the scores' accounts. Only ranked scores count on the leaderboards.
    """
    if not scores:
        return
    if scores[0].ranked:
        add_to_standings(statement, scores)
    if rounds := [score for score in scores if isinstance(score, RoundScore)]:
        statement.add(INSERT_ROUND_SCORES, round_scores=rows_as_json(rounds))
    if games := [score for score in scores if isinstance(score, GameScore)]:
        statement.add(INSERT_GAME_SCORES, game_scores=rows_as_json(games))
        if games[0].club:
            add_to_club_standings(statement, games)
    statement.add(ADD_TO_TOTALS, totals=as_json([_share_of_total(score) for score in scores]))


def running_totals(rounds: Sequence[RoundScore]) -> Iterator[int]:
    """Yield the account's points in each round's ruleset, as they stood after that round.

    `rounds` is a page of one account's ledger, newest first, filtered by nothing but ruleset.
    """
    if not rounds:
        return
    # An account's rows are numbered under its lock, so a round scored since the page was read has a
    # higher id. One statement reads both, so such a round is in `points` and `later` or in neither.
    later = RoundScore.objects.filter(
        account=OuterRef("account"), ruleset=OuterRef("ruleset"), id__gt=rounds[0].id
    )
    totals = Total.objects.filter(account=rounds[0].account_id)
    points = dict(totals.values_list("ruleset", F("points") - _aggregate(later, Sum("points"))))
    for score in rounds:
        yield points[score.ruleset]
        points[score.ruleset] -= score.points


def verify_totals() -> Iterator[str]:
    """Yield a message for each total or standing that disagrees with the ledger.

    This can run while games are ending, because each check reads one snapshot.
    """
    same_total = {"account": OuterRef("account"), "ruleset": OuterRef("ruleset")}
    rounds, games = RoundScore.objects.filter(**same_total), GameScore.objects.filter(**same_total)
    sums = {
        "points": _aggregate(rounds, Sum("points")),
        "rounds": _aggregate(rounds, Count("id")),
        "rounds_won": _aggregate(rounds.filter(won=True), Count("id")),
        "games": _aggregate(games, Count("id")),
        "games_won": _aggregate(games.filter(won=True), Count("id")),
    }
    for name, summed in sums.items():
        wrong = Total.objects.annotate(summed=summed).filter(~Q(summed=F(name)))
        for account, ruleset, stored, expected in wrong.values_list(
            "account", "ruleset", name, "summed"
        ):
            yield f"account {account}: {ruleset} {name} is {stored}, but the ledger has {expected}"
    untotalled = RoundScore.objects.filter(~Exists(Total.objects.filter(**same_total)))
    for account, ruleset in untotalled.values_list("account", "ruleset").distinct():
        yield f"account {account}: the ledger has {ruleset} rows, but there is no total"
    ranked = Exists(RoundScore.objects.filter(account=OuterRef("id"), ranked=True))
    standing = Exists(Standing.objects.filter(account=OuterRef("id")))
    for account in Account.objects.filter(ranked | standing):
        with consistent_reads():
            mismatches = list(verify_standings(account))
        yield from mismatches
    yield from verify_club_standings()


def _share_of_total(score: RoundScore | GameScore) -> dict[str, object]:
    """Return what one score adds to its `Total`, as a row for ADD_TO_TOTALS."""
    total_key = {"account_id": score.account_id, "ruleset": score.ruleset}
    if isinstance(score, RoundScore):
        return {**total_key, "points": score.points, "rounds": 1, "rounds_won": int(score.won)}
    return {**total_key, "games": 1, "games_won": int(score.won)}


def _aggregate(rows: QuerySet[RoundScore] | QuerySet[GameScore], figure: Func) -> Coalesce:
    return Coalesce(Subquery(rows.values("account").annotate(figure=figure).values("figure")), 0)
