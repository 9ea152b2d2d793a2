"""Response structs, and the schema's names for the unions of events, actions and moves."""

from uuid import UUID

from msgspec import UNSET, Struct, UnsetType

from dobon_project.core.api.openapi.components import (
    component_name,
    name_union,
    problem_response_schema,
)
from dobon_project.core.api.pagination import Page
from games.problems import CANNOT_JOIN, conflict
from games.rules.events import Event, RoundEnded
from games.rules.match.actions import Action
from games.rules.options import OptionValue, Rules, Ruleset
from games.rules.projection.types import GameView, LegalMove, ResultView, RoundEndedView, SeenEvent
from games.rules.results import Result

name_union("Event", SeenEvent)
name_union("LegalMove", LegalMove)
name_union("LoggedEvent", Event)
name_union("Action", Action)

# Generated clients know the results in views by these names. Those in exports have no payments.
component_name("Result")(ResultView)
component_name("RoundEnded")(RoundEndedView)
component_name("LoggedResult")(Result)
component_name("LoggedRoundEnded")(RoundEnded)
# No route has just these problems, but generated clients may name their responses.
problem_response_schema([conflict("game_not_playing"), conflict("resigned")])
problem_response_schema([conflict("game_not_playing")])
problem_response_schema(CANNOT_JOIN)


class GamePage(Page[GameView]):
    """Only the first page of `/me/games` has `sync`, to send as `since` next time, and `removed`:
    the games that the caller has left since, or that have changed and do not pass the filters."""

    sync: str | UnsetType = UNSET
    removed: list[UUID] | UnsetType = UNSET


class ResultPage(Page[ResultView]):
    pass


class Preset(Struct):
    name: Ruleset
    rules: Rules


class Option(Struct):
    """A house rule. If `multiple`, it takes a list of its `values`."""

    name: str
    description: str
    values: list[OptionValue]
    multiple: bool


class Rulesets(Page[Preset]):
    options: list[Option]
