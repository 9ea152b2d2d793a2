"""Response structs for accounts and their scores, and the functions that build them."""

from typing import cast
from uuid import UUID

from msgspec import Struct
from msgspec.structs import asdict, replace

from accounts.models import ALL_TIME, Account, InvitationsFrom, NotificationType, RoundScore, Total
from dobon_project.core.api.compression import Secret
from dobon_project.core.api.pagination import Page
from dobon_project.core.timestamps import Timestamp, timestamp


class Figures(Struct, frozen=True):
    """An account's totals in one ruleset, over all games except practice games. `games_won` counts
    first places in completed games. `rating` is null until a ranked game has rated the account, and
    is `provisional` until it rests on enough games and opponents."""

    points: int = 0
    rounds: int = 0
    rounds_won: int = 0
    games: int = 0
    games_won: int = 0
    ranked_points: int = 0
    rating: float | None = None
    provisional: bool = True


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
    email_verified: bool
    email_notifications: bool
    email_types: list[NotificationType]
    language: str
    invitations_from: InvitationsFrom
    has_password: bool


class Session(Struct):
    """An account and a new token for it. `token` is shown only this once."""

    account: OwnAccount
    token: Secret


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
    for standing in account.standings.filter(period=ALL_TIME):
        figures[standing.ruleset] = replace(
            figures.get(standing.ruleset, Figures()),
            ranked_points=standing.points,
            rating=standing.rating,
            provisional=standing.provisional,
        )
    scores = Scores(dobon=figures.get("dobon", Figures()), den=figures.get("den", Figures()))
    return PublicAccount(account.id, account.username, account.guest, account.bot, scores)


def own_account(account: Account) -> OwnAccount:
    return OwnAccount(
        **asdict(public_account(account)),
        email=account.email or None,
        email_verified=account.email_verified,
        email_notifications=account.email_notifications,
        email_types=cast(list[NotificationType], account.email_types),
        language=account.language,
        invitations_from=cast(InvitationsFrom, account.invitations_from),
        has_password=account.has_usable_password(),
    )


def ledger_row(row: RoundScore) -> LedgerRow:
    return LedgerRow(row.game, row.round, row.ruleset, row.points, row.ranked, timestamp(row.at))
