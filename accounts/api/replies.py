from uuid import UUID

from msgspec import Struct
from msgspec.structs import asdict

from accounts.models import Account, RoundScore, Total
from dobon_project.api.paging import Page
from dobon_project.times import Timestamp, timestamp


class Figures(Struct, frozen=True):
    """Totals over every game but practice. `games_won` is first places in completed games."""

    points: int = 0
    rounds: int = 0
    rounds_won: int = 0
    games: int = 0
    games_won: int = 0


class Scores(Struct):
    dobon: Figures
    den: Figures


class PublicAccount(Struct):
    id: UUID
    username: str
    guest: bool
    bot: bool
    scores: Scores


class OwnAccount(PublicAccount):
    email: str | None


class Session(Struct):
    """`token` is shown only this once."""

    account: OwnAccount
    token: str


class LedgerRow(Struct):
    game: UUID
    round: int
    ruleset: str
    points: int
    ranked: bool
    at: Timestamp


class LedgerPage(Page[LedgerRow]):
    pass


def public_account(account: Account) -> PublicAccount:
    figures = {
        total.ruleset: Figures(**{name: getattr(total, name) for name in Total.FIGURES})
        for total in account.totals.all()
    }
    scores = Scores(dobon=figures.get("dobon", Figures()), den=figures.get("den", Figures()))
    return PublicAccount(account.id, account.username, account.guest, account.bot, scores)


def own_account(account: Account) -> OwnAccount:
    return OwnAccount(**asdict(public_account(account)), email=account.email or None)


def ledger_row(row: RoundScore) -> LedgerRow:
    return LedgerRow(row.game, row.round, row.ruleset, row.points, row.ranked, timestamp(row.at))
