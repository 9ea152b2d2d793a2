"""A club's standings, as a list and as a file, and the results that they add up."""

from collections.abc import Mapping, Sequence
from typing import Any, Final
from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request

from accounts.api.authentication import caller
from accounts.api.standings import BoardPlayer, BoardRow
from accounts.models import ALL_SEASONS, ClubStanding, GameScore
from accounts.services.scores.club_standings import LATEST_GAME_FIRST, ClubBoard
from accounts.services.scores.standings import page_ranks
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import CaseInsensitiveChoiceField, StrictSerializer
from dobon_project.core.api.limits import MAX_INTEGER
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.api.problems import Problem
from dobon_project.core.db.snapshot import consistent_reads
from dobon_project.core.spreadsheets import csv_file
from dobon_project.core.timestamps import Timestamp, timestamp
from games.models import Game, Membership
from games.problems import NO_SUCH_SEASON
from games.rules.options import PRESETS
from games.selectors.clubs import membership_or_404

from .base import ClubEndpoint

MAX_CSV_ROWS: Final = 1000

_BEST_FIRST: Final = ("-points", "account_id")


class ClubBoardQuery(StrictSerializer):
    ruleset = CaseInsensitiveChoiceField(
        PRESETS, required=False, help_text="By default the club's."
    )
    season = serializers.IntegerField(
        min_value=1, max_value=MAX_INTEGER, required=False, help_text="By default, all time."
    )


class ClubBoardPageQuery(ClubBoardQuery, PageQuery):
    pass


class ClubRow(BoardRow):
    """A row of a club's standings. Tied players share a `rank`. A club's games are not ranked, so
    `rating` is null and `provisional` true. `member` is false for a player who has left."""

    games_won: int
    member: bool


class ClubRowPage(Page[ClubRow]):
    pass


class ClubScore(Struct):
    """`total` is the player's points in the chosen standings after this game."""

    player: BoardPlayer
    place: int
    points: int
    total: int


class ClubResult(Struct):
    """A game that counts in a club's standings. `scores` leaves out the server's bots."""

    game: UUID
    name: str | None
    at: Timestamp
    ruleset: str
    season: int | None
    scores: list[ClubScore]


class ClubResultPage(Page[ClubResult]):
    pass


class ClubStandingsApi(ClubEndpoint):
    @operation("get_club_standings", ClubRowPage, "read", query=ClubBoardPageQuery)
    def get(self, request: Request, club_id: UUID) -> ClubRowPage:
        """Everyone's points in the club's games that have ended, the most first."""
        board = _chosen_board(request, club_id, self.query)
        rows = board.rows().select_related("account")
        page, next_page = paginate(request, self.query, rows, _BEST_FIRST)
        return ClubRowPage(_club_rows(board, page), next_page)


class ClubStandingsCsvApi(ClubEndpoint):
    @operation("get_club_standings_csv", None, "read", query=ClubBoardQuery, file_type="text/csv")
    def get(self, request: Request, club_id: UUID) -> HttpResponse:
        """The first 1,000 rows of the standings, for a spreadsheet."""
        board = _chosen_board(request, club_id, self.query)
        top = board.rows().select_related("account").order_by(*_BEST_FIRST)[:MAX_CSV_ROWS]
        rows = (
            (row.rank, row.player.username, row.points, row.games, row.games_won)
            for row in _club_rows(board, list(top))
        )
        season = f"-season-{board.season}" if board.season else ""
        columns = ("rank", "player", "points", "games", "games_won")
        return csv_file(f"{board.ruleset}-standings{season}.csv", [columns, *rows])


class ClubResultListApi(ClubEndpoint):
    @operation("list_club_results", ClubResultPage, "read", query=ClubBoardPageQuery)
    def get(self, request: Request, club_id: UUID) -> ClubResultPage:
        """The games that the standings add up, the latest first, with the running totals."""
        board = _chosen_board(request, club_id, self.query)
        with consistent_reads():
            page, next_page = paginate(request, self.query, board.games(), LATEST_GAME_FIRST)
            scored = list(board.with_totals(page))
        games = Game.objects.filter(id__in=[each.game for each in page])
        names = dict(games.values_list("id", "name"))
        return ClubResultPage([_club_result(scores, names) for scores in scored], next_page)


def _chosen_board(request: Request, club_id: UUID, query: Mapping[str, Any]) -> ClubBoard:
    club = membership_or_404(club_id, caller(request)).club
    season = query.get("season", ALL_SEASONS)
    if season and not club.seasons.filter(number=season).exists():
        raise Problem(NO_SUCH_SEASON)
    return ClubBoard(club_id, query.get("ruleset") or club.read_settings().ruleset, season)


def _club_rows(board: ClubBoard, page: Sequence[ClubStanding]) -> list[ClubRow]:
    members = set(Membership.objects.filter(club=board.club).values_list("account", flat=True))
    return [
        ClubRow(
            rank=rank,
            player=BoardPlayer(row.account_id, row.account.username),
            points=row.points,
            rating=None,
            provisional=True,
            games=row.games,
            games_won=row.games_won,
            member=row.account_id in members,
        )
        for rank, row in zip(page_ranks(board.rows(), "points", page), page, strict=True)
    ]


def _club_result(scored: Sequence[tuple[GameScore, int]], names: Mapping[UUID, str]) -> ClubResult:
    first, _ = scored[0]
    scores = [
        ClubScore(
            BoardPlayer(each.account_id, each.account.username), each.place, each.points, total
        )
        for each, total in scored
    ]
    name = names[first.game] or None
    return ClubResult(first.game, name, timestamp(first.at), first.ruleset, first.season, scores)
