"""A game's settings, as a request for a game or a club gives them, resolved into a `Setup`."""

from collections.abc import Mapping
from typing import Any, Final

from msgspec.structs import replace
from rest_framework.exceptions import ValidationError

from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    StrictIntegerField,
    StrictSerializer,
    field_error,
)
from games.rules.match.setup import BREAK_LIMITS, LIMITS, PACE_DEFAULTS, Setup, default_setup
from games.rules.options import PRESETS, conflicts

from .house_rules import CONFLICTS, HouseRulesInput

SERVER_DEFAULTS: Final = default_setup("dobon", "live", 4)


def setup_field(name: str, **kwargs: Any) -> StrictIntegerField:
    """An integer field with the range that `LIMITS` allows for the setting `name`."""
    return StrictIntegerField(min_value=LIMITS[name][0], max_value=LIMITS[name][-1], **kwargs)


class SettingsInput(StrictSerializer):
    ruleset = CaseInsensitiveChoiceField(PRESETS, required=False, help_text="By default `dobon`.")
    house_rules = HouseRulesInput(required=False)
    players = setup_field("players", required=False, help_text="By default 4.")
    pace = CaseInsensitiveChoiceField(PACE_DEFAULTS, required=False, help_text="By default `live`.")
    rounds = setup_field("rounds", required=False)
    turn_seconds = setup_field("turn_seconds", required=False)
    reaction_seconds = setup_field("reaction_seconds", required=False)
    break_seconds = setup_field(
        "break_seconds",
        required=False,
        help_text="At most 60 if `break_ends` is `deadline`, and at least 1 if it is `ready`.",
    )
    break_ends = CaseInsensitiveChoiceField(
        BREAK_LIMITS,
        required=False,
        help_text="With `ready`, a break ends once all are ready. The default is `deadline`.",
    )


class SetupInput(SettingsInput):
    """Settings that stand alone. Any that is left out gets the server's default."""

    def validate(self, attrs: dict[str, Any]) -> Setup:
        return build_setup(attrs)


def build_setup(given: Mapping[str, Any], base: Setup = SERVER_DEFAULTS) -> Setup:
    """Lay the given settings over `base`, or raise ValidationError if they do not fit together."""
    defaults = _defaults(given, base)
    rules = replace(defaults.rules, **given.get("house_rules", {}))
    for conflict in conflicts(rules, defaults.players):
        option, detail = CONFLICTS[conflict]
        raise field_error(f"house_rules.{option}", conflict, str(detail))
    numbers = {name: given[name] for name in LIMITS if name in given}
    setup = replace(defaults, rules=rules, **numbers)
    _check_break(setup)
    return setup


def _defaults(given: Mapping[str, Any], base: Setup) -> Setup:
    """House rules belong to their ruleset and times to their pace, so a change drops them."""
    ruleset, pace = given.get("ruleset", base.ruleset), given.get("pace", base.pace)
    break_ends = given.get("break_ends", base.break_ends if pace == base.pace else "deadline")
    kept = ["rules"] if ruleset == base.ruleset else []
    if pace == base.pace:
        kept += ["rounds", "turn_seconds", "reaction_seconds"]
        kept += ["break_seconds"] if break_ends == base.break_ends else []
    defaults = default_setup(ruleset, pace, given.get("players", base.players), break_ends)
    return replace(defaults, **{name: getattr(base, name) for name in kept})


def _check_break(setup: Setup) -> None:
    allowed = BREAK_LIMITS[setup.break_ends]
    field = StrictIntegerField(min_value=allowed[0], max_value=allowed[-1])
    try:
        field.run_validation(setup.break_seconds)
    except ValidationError as error:
        raise ValidationError({"break_seconds": error.detail}) from error
