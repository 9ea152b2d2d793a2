"""The body of `POST /games`, checked and resolved into a `NewTable`."""

from collections.abc import Mapping
from typing import Any, get_args

from django.utils.translation import gettext as _
from msgspec.structs import replace
from rest_framework.exceptions import ValidationError

from accounts.models import Account
from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    IdField,
    ListField,
    StrictBooleanField,
    as_problem,
    field_error,
)
from dobon_project.core.api.name_field import NameField
from games.models import Club
from games.rules.cards import JOKERS, Cards, pack
from games.rules.match.seats import BotLevel
from games.rules.match.setup import LIMITS, Setup
from games.rules.options import Rules
from games.rules.projection.types import Visibility
from games.selectors.lobby.players import require_player
from games.services.lobby.create import NewTable
from games.services.play.jokers import EITHER_JOKER

from .card_fields import CardField
from .orders import OrdersInput, SeatingInput
from .settings import SERVER_DEFAULTS, SettingsInput, build_setup
from .text_fields import PlayerField


class GameInput(SettingsInput, SeatingInput):
    """A new game's settings. `pace` sets the defaults of `rounds`, the times and the orders."""

    visibility = CaseInsensitiveChoiceField(
        get_args(Visibility),
        required=False,
        help_text="By default `unlisted`. A club's game is always `private`.",
    )
    bots = ListField(
        child=CaseInsensitiveChoiceField(get_args(BotLevel)),
        max_length=LIMITS["players"][-1] - 1,
        required=False,
        help_text="The levels of the bots to put in the last seats.",
    )
    orders = OrdersInput(required=False)
    decks = ListField(
        child=ListField(child=CardField()),
        max_length=LIMITS["rounds"][-1],
        required=False,
        allow_null=True,
        help_text="The top cards of each of the first rounds. Giving any makes a practice game.",
    )
    name = NameField(optional=True)
    club = IdField(
        required=False, allow_null=True, help_text="A club, whose settings are then the defaults."
    )
    invite = ListField(
        child=PlayerField(),
        max_length=LIMITS["players"][-1],
        required=False,
        help_text="The players to invite. A seat is held for each.",
    )
    sit = StrictBooleanField(
        required=False, help_text="With false, a club's organiser opens the table without a seat."
    )


def new_table(body: Mapping[str, Any], creator: Account) -> NewTable:
    """Resolve a valid `GameInput`. Whether its fields fit together depends on its club."""
    try:
        club = _club(body, creator)
        setup = build_setup(body, club.read_settings() if club else SERVER_DEFAULTS)
        table = NewTable(
            setup=_with_decks(setup, body.get("decks") or []),
            visibility="private" if club else body.get("visibility", "unlisted"),
            name=body.get("name") or "",
            club_id=club.id if club else None,
            bots=body.get("bots", []),
            invitees=_invitees(body.get("invite", []), creator),
            sit=body.get("sit", True),
            orders=body.get("orders", {}),
        )
        _check_seats(table)
    except ValidationError as error:
        raise as_problem(error) from error
    return table


def _club(body: Mapping[str, Any], creator: Account) -> Club | None:
    if not body.get("club"):
        return None
    if body.get("visibility", "private") != "private":
        raise field_error("visibility", "not_allowed", _("A club’s game is only for its members."))
    if club := Club.objects.filter(id=body["club"], memberships__account=creator).first():
        return club
    raise field_error("club", "not_found", _("There is no such club."))


def _invitees(names: list[str], creator: Account) -> list[Account]:
    invitees = [require_player(name, creator, f"invite.{n}") for n, name in enumerate(names)]
    if creator in invitees:
        field = f"invite.{invitees.index(creator)}"
        raise field_error(field, "not_allowed", _("You cannot invite yourself."))
    return list(dict.fromkeys(invitees))


def _check_seats(table: NewTable) -> None:
    if not (table.sit or table.club_id):
        raise field_error("sit", "not_allowed", _("Only a club’s table can open without you."))
    if len(table.bots) >= table.setup.players:
        raise field_error("bots", "too_many", _("The bots leave no seat for a player."))
    if table.sit + len(table.bots) + len(table.invitees) > table.setup.players:
        raise field_error("invite", "too_many", _("There are not enough seats for them all."))


def _with_decks(setup: Setup, typed: list[list[str]]) -> Setup:
    if len(typed) > setup.rounds:
        raise field_error("decks", "too_many", _("There are more decks than rounds."))
    decks = (_build_deck(f"decks.{n}", cards, setup.rules) for n, cards in enumerate(typed))
    return replace(setup, decks=tuple(decks))


def _build_deck(path: str, typed: list[str], rules: Rules) -> Cards:
    """Check one round's top cards, and replace each `joker` with a Joker not otherwise listed."""
    unnamed_jokers = (joker for joker in JOKERS if joker not in typed)
    deck = tuple(next(unnamed_jokers, card) if card == EITHER_JOKER else card for card in typed)
    for index, card in enumerate(deck):
        if card not in pack(rules.jokers):
            detail = _("This game’s pack has only %d Joker(s).") % rules.jokers
            raise field_error(f"{path}.{index}", "not_in_pack", detail)
        if card in deck[:index]:
            raise field_error(f"{path}.{index}", "duplicate", _("%s is in the deck twice.") % card)
    return deck
