"""House rules: the serializer for their options, and each option's description."""

from typing import Any, Final

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework.fields import Field

from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    ListField,
    StrictBooleanField,
    StrictIntegerField,
    StrictSerializer,
    invalid_choice,
)
from games.rules.options import CHOICES, LIST_OPTIONS, Conflict, OptionValue

DESCRIPTIONS: Final = {
    "hand_size": _("Cards dealt to each seat."),
    "jokers": _("Jokers in the pack."),
    "joker_value": _("What a Joker counts. At 0 it cannot be called."),
    "joker_penalty": _("Cards owed after a Joker. At 0 it does not answer a 2."),
    "eight": _(
        "open: an 8 goes on anything, and anything follows. suit: it must match, and names a "
        "suit. wild_suit: it goes on anything, and names a suit."
    ),
    "skip_rank": _("The rank that skips the next seat."),
    "reverse_rank": _("The rank that reverses the direction."),
    "stacking": _("A debt can be passed on."),
    "free_draw": _("You may draw although you could play."),
    "play_after_draw": _("You may play after drawing, unless you drew a debt."),
    "reach": _("An ordinary call needs reach."),
    "barred_ranks": _("Ranks that bar an ordinary call."),
    "pair_arithmetic": _("Two cards also make their difference, product and quotient."),
    "counter": _("A called seat may counter."),
    "opening_claim": _("The turned-up card can be called (tenhō)."),
    "self_draw_win": _("You may call the table card right after your own draw."),
    "hand_limit": _("A hand of this many cards bursts."),
    "empty_stock": _(
        "draw: an empty stock ends the round. reshuffle: the discards become the stock."
    ),
    "last_card": _("kept: it cannot be played. wins: playing it wins, unless it is called."),
    "several_claims": _("all: every caller wins. nearest: only the next in the order of play."),
}

# For each conflict between options: the option to report the error on, and the message.
CONFLICTS: Final[dict[Conflict, tuple[str, Any]]] = {
    "hand_at_limit": ("hand_size", _("hand_size must be below hand_limit.")),
    "stock_too_small": (
        "hand_size",
        _("With this many players, hand_size leaves fewer than 10 cards in the stock."),
    ),
    "rank_used_twice": ("reverse_rank", _("skip_rank and reverse_rank must differ.")),
}


class HouseRulesInput(StrictSerializer):
    """Options that override those of the ruleset's preset."""

    def get_fields(self) -> dict[str, Field[Any, Any, Any, Any]]:
        return {name: _option_field(name) for name in CHOICES}

    def validate_barred_ranks(self, ranks: list[int]) -> tuple[int, ...]:
        return tuple(sorted(set(ranks)))


def _option_field(name: str) -> Field[Any, Any, Any, Any]:
    choices = CHOICES[name]
    optional: dict[str, Any] = {"required": False, "help_text": DESCRIPTIONS[name]}
    if name in LIST_OPTIONS:
        return ListField(child=_integer_choice_field(choices), **optional)
    if isinstance(choices[0], bool):
        return StrictBooleanField(**optional)
    if isinstance(choices[0], str):
        return CaseInsensitiveChoiceField([str(choice) for choice in choices], **optional)
    return _integer_choice_field(choices, **optional)


def _integer_choice_field(choices: tuple[OptionValue, ...], **kwargs: Any) -> StrictIntegerField:
    nullable = None in choices

    @extend_schema_field({"type": "integer", "enum": list(choices)})
    class IntegerChoiceField(StrictIntegerField):
        def to_internal_value(self, data: Any) -> int:
            if (number := super().to_internal_value(data)) in choices:
                return number
            raise invalid_choice(number, choices)

    return IntegerChoiceField(allow_null=nullable, **kwargs)
