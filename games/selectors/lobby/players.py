"""Finding the player whom a request names, and telling whether two players know each other."""

import re
from typing import Final

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from accounts import usernames
from accounts.models import Account
from accounts.services.auth.accounts import find_account
from dobon_project.core.api.problems import FieldError, invalid
from dobon_project.core.api.text import excerpt
from games import models
from games.models import Membership

# The web app shows `guest-3fa1…` as "Guest 3fa" or "ゲスト3fa".
_SHOWN_GUEST_NAME: Final = re.compile(r"(?:guest|ゲスト)[\s_-]*(?P<digits>[0-9a-f]{3,12})")


def find_player(name: str, asker: Account, field: str = "username") -> Account | None:
    """The account with this username or id, or the guest that is shown by this name.

    A suspended account is found too, as it may still have to be removed or unblocked.
    """
    if account := find_account(name):
        return account
    if not (shown := _SHOWN_GUEST_NAME.fullmatch(usernames.folded(name))):
        return None
    guests = Account.objects.filter(folded_username__startswith=f"guest-{shown['digits']}")
    met = _sits_with(asker.seats.all()) | _shares_a_club(asker)
    found = list(guests.filter(met)[:2]) or list(guests[:2])
    if len(found) > 1:
        detail = _("Several guests are called “%s”. Ask for the full name, or send the link.")
        raise invalid(FieldError(field, "ambiguous", detail % excerpt(name)))
    return found[0] if found else None


def require_player(name: str, asker: Account, field: str = "username") -> Account:
    """As `find_player`, for a name in a request's body. The account must be active."""
    account = find_player(name, asker, field)
    if account is None or not account.is_active:
        raise no_such_player(field)
    return account


def no_such_player(field: str = "username") -> Exception:
    return invalid(FieldError(field, "not_found", _("There is no such player.")))


def know_each_other(one: Account, other: Account) -> bool:
    """Whether the two share a club, or have been dealt cards in one game."""
    known = _sits_with(one.seats.filter(game__rounds__number=1)) | _shares_a_club(one)
    return Account.objects.filter(known, id=other.id).exists()


def _sits_with(seats: QuerySet[models.Seat]) -> Exists:
    return Exists(models.Seat.objects.filter(account=OuterRef("id"), game__in=seats.values("game")))


def _shares_a_club(account: Account) -> Exists:
    clubs = account.memberships.values("club")
    return Exists(Membership.objects.filter(account=OuterRef("id"), club__in=clubs))
