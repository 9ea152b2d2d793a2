"""Endpoints for the leaderboards, and for a player's statistics, past games and rounds."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request

from accounts.models import ALL_TIME, Account, GameScore, Standing
from accounts.services.auth.accounts import player_or_404
from accounts.services.scores.ledger import running_totals
from accounts.services.scores.standings import leaderboard, month_of, page_ranks
from accounts.services.scores.stats import Record, player_stats
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.fields import CaseInsensitiveChoiceField, StrictCharField
from dobon_project.core.api.pagination import Page, PageQuery, paginate, reversed_order, rows_after
from dobon_project.core.api.problems import NOT_FOUND, Problem
from dobon_project.core.api.text import normalize_text
from dobon_project.core.timestamps import Timestamp, timestamp

from .authentication import caller_if_any
from .serializers.responses import PublicAccount, Scores, public_account

RULESETS = Scores.__struct_fields__


class LeaderboardQuery(PageQuery):
    by = CaseInsensitiveChoiceField(["points", "rating"], default="points")
    period = CaseInsensitiveChoiceField(
        ["all", "month"], default="all", help_text="`month` is the current month, in UTC."
    )
    provisional = serializers.BooleanField(
        required=False, help_text="Keep only the players whose rating is, or is not, provisional."
    )
    around = StrictCharField(
        required=False, help_text="A username: the page is centred on that player."
    )


class BoardPlayer(Struct):
    id: UUID
    username: str


class BoardRow(Struct):
    """A leaderboard row. Tied players share a `rank`. `points` and `games` count the chosen period,
    while `rating` is the player's current rating."""

    rank: int
    player: BoardPlayer
    points: int
    rating: float | None
    games: int
    provisional: bool


class BoardPage(Page[BoardRow]):
    pass


class LeaderboardApi(Endpoint):
    tag = "standings"

    @operation("get_leaderboard", BoardPage, "read", query=LeaderboardQuery, public=True)
    def get(self, request: Request, ruleset: str) -> BoardPage:
        """The leaderboard of ranked games in `dobon` or `den`, best first."""
        ruleset, by = normalize_text(ruleset).lower(), self.query["by"]
        if ruleset not in RULESETS:
            raise Problem(NOT_FOUND, _("There is no such ruleset."))
        period = ALL_TIME if self.query["period"] == "all" else month_of(timezone.now())
        board = leaderboard(ruleset, period, by)
        if "provisional" in self.query:
            board = board.filter(provisional=self.query["provisional"])
        shown, order = board, [f"-{by}", "account_id"]
        if "around" in self.query and "cursor" not in self.query:
            shown = self._centred_on(board, order, player_or_404(self.query["around"]))
        page, next_page = paginate(request, self.query, shown.select_related("account"), order)
        return BoardPage(list(map(_board_row, page_ranks(board, by, page), page)), next_page)

    def _centred_on(
        self, rows: QuerySet[Standing], order: Sequence[str], player: Account
    ) -> QuerySet[Standing]:
        """Return the leaderboard's rows, starting half a page above the player."""
        columns = [key.lstrip("-") for key in order]
        own = rows.filter(account=player).values_list(*columns).first()
        if own is None:
            raise Problem(NOT_FOUND, _("That player is not on this board."))
        upward, half = reversed_order(order), self.query["limit"] // 2
        above = rows.filter(rows_after(upward, own)).order_by(*upward)
        for last_excluded in above.values_list(*columns)[half : half + 1]:
            return rows.filter(rows_after(order, last_excluded))
        return rows


def _board_row(rank: int, row: Standing) -> BoardRow:
    player = BoardPlayer(row.account.id, row.account.username)
    return BoardRow(rank, player, row.points, row.rating, row.games, row.provisional)


class Records(Struct):
    dobon: Record
    den: Record


class PlayerPage(Struct):
    player: PublicAccount
    records: Records


class PlayerStatsApi(Endpoint):
    tag = "standings"

    @operation("get_player_stats", PlayerPage, "read", public=True)
    def get(self, request: Request, username: str) -> PlayerPage:
        """A player's statistics in each ruleset, over all games except practice games."""
        player = player_or_404(username)
        records = Records(*(player_stats(player, ruleset) for ruleset in RULESETS))
        return PlayerPage(public_account(player), records)


class PastGame(Struct):
    """A game that the player finished. Other viewers get a null `game` unless the game was public.
    `rating` is the player's rating after the game, or null if the game did not rate them."""

    game: UUID | None
    at: Timestamp
    ruleset: str
    ranked: bool
    players: int
    place: int
    won: bool
    points: int
    rating: float | None


class HistoryPage(Page[PastGame]):
    pass


class HistoryQuery(PageQuery):
    ruleset = CaseInsensitiveChoiceField(RULESETS, required=False)


class PlayerHistoryApi(Endpoint):
    tag = "standings"

    @operation("list_player_games", HistoryPage, "read", query=HistoryQuery, public=True)
    def get(self, request: Request, username: str) -> HistoryPage:
        """A player's finished games, newest first."""
        player = player_or_404(username)
        games = player.gamescore_set.all()
        if "ruleset" in self.query:
            games = games.filter(ruleset=self.query["ruleset"])
        page, next_page = paginate(request, self.query, games, ["-id"])
        own = player == caller_if_any(request)
        return HistoryPage([past_game(score, own=own) for score in page], next_page)


def past_game(score: GameScore, *, own: bool) -> PastGame:
    """Build a row of a player's history. `own` says that the viewer is that player."""
    return PastGame(
        # Anyone who has an unlisted game's id can read the game.
        game=score.game if own or score.public else None,
        at=timestamp(score.at),
        ruleset=score.ruleset,
        ranked=score.ranked,
        players=score.players,
        place=score.place,
        won=score.won,
        points=score.points,
        rating=score.skill.rating if score.skill else None,
    )


class PastRound(Struct):
    """A round that the player was scored in. `total` is their points in that ruleset after it, and
    never changes. Other viewers get a null `game` unless the game was public and is over."""

    game: UUID | None
    round: int
    at: Timestamp
    ruleset: str
    ranked: bool
    points: int
    total: int


class PastRoundPage(Page[PastRound]):
    pass


class PlayerLedgerApi(Endpoint):
    tag = "standings"

    @operation("list_player_scores", PastRoundPage, "read", query=HistoryQuery, public=True)
    def get(self, request: Request, username: str) -> PastRoundPage:
        """A player's points in each round, with the running total, newest first."""
        player = player_or_404(username)
        rounds = player.roundscore_set.all()
        if "ruleset" in self.query:
            rounds = rounds.filter(ruleset=self.query["ruleset"])
        page, next_page = paginate(request, self.query, rounds, ["-id"])
        shown = {score.game for score in page}
        if player != caller_if_any(request):
            public = player.gamescore_set.filter(game__in=shown, public=True)
            shown = set(public.values_list("game", flat=True))
        rows = [
            PastRound(
                game=score.game if score.game in shown else None,
                round=score.round,
                at=timestamp(score.at),
                ruleset=score.ruleset,
                ranked=score.ranked,
                points=score.points,
                total=total,
            )
            for score, total in zip(page, running_totals(page), strict=True)
        ]
        return PastRoundPage(rows, next_page)
