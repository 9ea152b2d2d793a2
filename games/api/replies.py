from msgspec import Struct

from accounts.models import Account
from dobon_project.api.paging import Page
from dobon_project.api.schema import ProblemDetails
from games.models import Game
from games.rules.options import OptionValue, Rules, Ruleset
from games.rules.round import Result
from games.rules.sight import event_seen_by
from games.rules.views import GameView, SeenEvent
from games.services.reading import events_after, view_of, viewer_of


class Update(Struct):
    """Up to 200 events, and the current view. `more` says that further events are waiting."""

    events: list[SeenEvent]
    game: GameView
    more: bool


class GameProblem(ProblemDetails, kw_only=True):
    """A refusal by the rules, with the caller's current view."""

    game: GameView


class GamePage(Page[GameView]):
    pass


class ResultPage(Page[Result]):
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


def update_of(game: Game, account: Account | None, after: int) -> Update:
    viewer = viewer_of(game, account)
    events = [event_seen_by(event, viewer) for event in events_after(game, after)]
    return Update(events, view_of(game, account), more=after + len(events) < game.match.seq)
