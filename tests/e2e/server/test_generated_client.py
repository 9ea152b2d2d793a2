"""A client that openapi-python-client generates, against this release and a made-up later one."""

import json
import pkgutil
import sys
from enum import Enum
from importlib import import_module

import httpx
import pytest

from tests.support.contract import RELEASED, schema
from tests.support.python_client import generate_python_client
from tests.support.samples import components, reply_names, sample

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    generate_python_client(folder / "dobon_client")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        import_module("dobon_client.models")
        yield sys.modules["dobon_client"]


@pytest.fixture(scope="module")
def calls(sdk):
    """The module of each operation, by its id."""
    api = import_module("dobon_client.api")
    found = pkgutil.walk_packages(api.__path__, "dobon_client.api.")
    return {m.name.rpartition(".")[2]: import_module(m.name) for m in found if not m.ispkg}


class LaterRelease(httpx.HTTPTransport):
    """Rewrites the server's replies as a later release might send them."""

    def handle_request(self, request):
        response = super().handle_request(request)
        body = json.loads(response.read(), object_hook=self.grow)
        return httpx.Response(response.status_code, json=body)

    @staticmethod
    def grow(value):
        if "events" in value:
            value["events"].insert(0, {"type": "emote", "seq": 0, "at": value["game"]["now"]})
        if "legal" in value:
            value["legal"].append({"type": "swap"})
        if "bot_level" in value:
            value["status"] = "dozing"
        if "ruleset" in value:
            value["ruleset"] = "page_one"
        if "payments" in value:
            value["kind"] = "slam"
        return value | {"added": 1}


def play(sdk, calls, client):
    """Plays a game against a bot, and returns its last view and all its events."""
    models = sdk.models
    settings = models.GameInput(
        players=2, bots=[models.GameInputBotsItem.EASY], pace=models.GameInputPace.CORRESPONDENCE
    )
    game, events = calls["create_game"].sync(client=client, body=settings), []
    inputs = {models.LegalPlay: models.PlayMove, models.LegalDraw: models.DrawMove}
    inputs |= {models.LegalPass: models.PassMove, models.LegalClaim: models.ClaimMove}
    inputs |= {models.LegalCounter: models.CounterMove, models.LegalDecline: models.DeclineMove}
    while True:
        after = max((event.seq for event in events), default=0)
        update = calls["list_events"].sync(game.id, client=client, after=after, wait=5)
        game, events = update.game, events + update.events
        if game.outcome and not update.more:
            return game, events
        if move := next((move for move in game.you.legal if type(move) in inputs), None):
            body = inputs[type(move)].from_dict(move.to_dict())
            view = calls["make_move"].sync(game.id, client=client, body=body)
            assert isinstance(view, models.GameView), view


def client_for(sdk, service, **options):
    with service.guest() as guest:
        options["trust_env"] = False
        return sdk.AuthenticatedClient(service.address, guest.token, httpx_args=options)


def test_it_plays_a_game_with_typed_events_and_enums(sdk, calls, service):
    models = sdk.models
    with client_for(sdk, service) as client:
        game, events = play(sdk, calls, client)
        export = calls["export_game"].sync(game.id, client=client)
        refusal = calls["make_move"].sync(
            game.id, client=client, body=models.DrawMove(models.DrawMoveType.DRAW)
        )
        stream = calls["stream_game"].sync(game.id, client=client, after=0)

    assert game.status is models.GameViewStatus.FINISHED
    assert isinstance(game.last_result.kind, models.ResultKind)
    kinds = {type(event) for event in events}
    assert {models.RoundDealtView, models.RoundEnded, models.GameEnded} <= kinds
    assert models.YetUnknownEvent not in kinds
    assert isinstance(export, models.Export)
    assert isinstance(refusal, models.GameNotPlayingProblem)
    data = [line[6:] for line in stream.splitlines() if line.startswith("data: ")]
    assert models.Update.from_dict(json.loads(data[-1])).game.outcome == game.outcome


def test_it_plays_on_when_replies_have_unknown_events_values_and_fields(sdk, calls, service):
    with client_for(sdk, service, transport=LaterRelease()) as client:
        game, events = play(sdk, calls, client)

    assert (game.ruleset, game.seats[0].status, game["added"]) == ("page_one", "dozing", 1)
    assert isinstance(game.last_result, sdk.models.Result)
    assert game.last_result.kind == "slam"
    assert [type(move) for move in game.you.legal] == [sdk.models.YetUnknownLegalMove]
    unknown = [event for event in events if isinstance(event, sdk.models.YetUnknownEvent)]
    assert {event.type_ for event in unknown} == {"emote"}
    assert isinstance(events[-1], sdk.models.GameEnded)


@pytest.mark.parametrize("later", [False, True], ids=["this release", "a later release"])
def test_every_model_of_a_reply_decodes(sdk, later):
    names = [name for name in reply_names() if "properties" in components()[name]]
    assert {"GameView", "NotificationView", "TestMessage", "NoReachProblem"} <= set(names)
    classes = {name.lower(): getattr(sdk.models, name) for name in sdk.models.__all__}
    for name in names:
        value = sample(name, later) | {"added": 1}
        assert classes[name.lower()].from_dict(value).to_dict() == value, name


def test_every_call_decodes_an_unknown_problem(sdk, calls):
    problem, client = sample("Problem", later=True), sdk.Client("")
    for path in schema()["paths"].values():
        for operation in path.values():
            parse = calls[operation["operationId"]]._parse_response
            for status in (int(code) for code in operation["responses"] if code >= "400"):
                parsed = parse(client=client, response=httpx.Response(status, json=problem))
                assert isinstance(parsed, sdk.models.YetUnknownProblem), operation["operationId"]


def test_the_released_enum_classes_keep_their_names(sdk):
    enums = {name for name in sdk.models.__all__ if issubclass(getattr(sdk.models, name), Enum)}
    assert set(RELEASED["python_enums"]) <= enums
