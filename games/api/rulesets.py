"""`GET /rulesets`: the presets and house rules that a game can be created with."""

from rest_framework.request import Request

from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.pagination import PageQuery
from games.rules.options import CHOICES, LIST_OPTIONS, PRESETS

from .base import GameEndpoint
from .serializers.house_rules import DESCRIPTIONS
from .serializers.responses import Option, Preset, Rulesets


class RulesetListApi(GameEndpoint):
    @operation("list_rulesets", Rulesets, "read", query=PageQuery, public=True)
    def get(self, request: Request) -> Rulesets:
        """The presets, and the options that `house_rules` can set on top of one, in one page."""
        presets = [Preset(name, rules) for name, rules in PRESETS.items()]
        options = [
            Option(name, str(DESCRIPTIONS[name]), list(values), name in LIST_OPTIONS)
            for name, values in CHOICES.items()
        ]
        return Rulesets(presets, None, options)
