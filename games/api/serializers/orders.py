"""The request bodies that give standing orders: in a game, and as an account's defaults."""

from typing import Any, get_args

from django.utils.translation import gettext as _

from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    ListField,
    StrictBooleanField,
    StrictIntegerField,
    StrictSerializer,
    field_error,
)
from dobon_project.core.api.limits import MAX_INTEGER
from games.rules.match.orders import ClaimsOrder, ForcedOrder, ReachOrder
from games.rules.moves import Move
from games.services.play.orders import PlanRequest

from .card_fields import CardField, SuitField, move_from
from .text_fields import InviteCodeField


def serial_number_field(help_text: str) -> StrictIntegerField:
    return StrictIntegerField(
        min_value=0, max_value=MAX_INTEGER, required=False, allow_null=True, help_text=help_text
    )


class PlannedMoveInput(StrictSerializer):
    """A move that a plan may make."""

    type = CaseInsensitiveChoiceField(["play", "draw"])
    card = CardField(required=False, allow_null=True)
    suit = SuitField(required=False, allow_null=True, help_text="The suit that an 8 names.")
    prompt = serial_number_field(
        "Ignored. It is accepted so that an entry of `you.legal` can be used."
    )

    def validate(self, attrs: dict[str, Any]) -> Move:
        return move_from(attrs)


class TurnPlanInput(StrictSerializer):
    """A plan for the caller's next turn: the first of `moves` that is then legal is made."""

    moves = ListField(child=PlannedMoveInput(), allow_empty=False)
    despite_reach = StrictBooleanField(
        required=False, help_text="Keep the plan even if another seat declares reach."
    )
    seq = serial_number_field(
        "The view's `seq`. The plan is refused if the game has moved on since."
    )

    def validate(self, attrs: dict[str, Any]) -> PlanRequest:
        return PlanRequest(**attrs)


class StandingOrdersInput(StrictSerializer):
    """The orders that hold for a whole game. An order that is left out is not changed."""

    reach = CaseInsensitiveChoiceField(get_args(ReachOrder), required=False)
    claims = CaseInsensitiveChoiceField(get_args(ClaimsOrder), required=False)
    min_points = StrictIntegerField(
        min_value=0,
        max_value=MAX_INTEGER,
        required=False,
        help_text="The least that a call must be worth for `claims: auto` to make it.",
    )
    forced = CaseInsensitiveChoiceField(
        get_args(ForcedOrder),
        required=False,
        help_text="`auto` makes a move at once if it is the only legal one, reach aside.",
    )


class OrdersInput(StandingOrdersInput):
    """Standing orders. An order that is left out is not changed."""

    next_turn = TurnPlanInput(required=False, allow_null=True)


class SeatingInput(StrictSerializer):
    """The base of the requests that take a seat, and so have no hand to plan a turn for."""

    def validate_orders(self, orders: dict[str, Any]) -> dict[str, Any]:
        if orders.get("next_turn"):
            raise field_error("next_turn", "not_allowed", _("A turn can be planned only in play."))
        return orders


class JoinInput(SeatingInput):
    orders = OrdersInput(required=False)
    invite_code = InviteCodeField(required=False)


class DefaultOrdersInput(StrictSerializer):
    """Changes to the account's default orders for each pace. Null restores the server's."""

    live = StandingOrdersInput(required=False, allow_null=True)
    correspondence = StandingOrdersInput(required=False, allow_null=True)
