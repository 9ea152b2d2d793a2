"""Formats a contest's report as text tables."""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

from django.utils.translation import gettext as _

from .stats import ContestReport, StrategyStats


def format_report(report: ContestReport) -> Iterator[str]:
    contest, standings = report.contest, report.standings
    yield _("%(ruleset)s: %(rounds)d rounds, from seeds %(first)d to %(last)d") % {
        "ruleset": contest.ruleset,
        "rounds": report.rounds,
        "first": contest.seed,
        "last": contest.seed + contest.deals - 1,
    }
    yield ""
    heading = [
        _("Strategy"),
        _("Seats"),
        _("Points a round"),
        _("Interval") + " (95%)",
        _("Win rate"),
    ]
    yield from _columns([heading, *map(_row, standings)])
    yield ""
    endings = [
        [ending, f"{count / report.rounds:.1%}", *(str(s.wins[ending]) for s in standings)]
        for ending, count in report.endings.items()
        if count
    ]
    winners = (_("Won by %s") % standing.strategy for standing in standings)
    yield from _columns([[_("Ending"), _("Of all rounds"), *winners], *endings])


def _row(standing: StrategyStats) -> list[str]:
    margin = _("too few deals") if standing.margin is None else f"±{standing.margin:.2f}"
    points, win_rate = f"{standing.points:+.2f}", f"{standing.win_rate:.1%}"
    return [standing.strategy, str(standing.seats), points, margin, win_rate]


def _columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Lay out rows as a table, with the first column aligned left and the others right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        yield "  ".join([row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:])])


def _width(text: str) -> int:
    """The text's width in a terminal, where a full-width character takes two columns."""
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)
