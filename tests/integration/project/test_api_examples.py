"""The server accepts the request that /docs fills in for each operation."""

from typing import NamedTuple
from urllib.parse import urlencode

import pytest

from dobon_project.api_examples import USERNAME
from games.services.timers.deadlines import record_sweep
from tests.support.client import Client
from tests.support.clubs import Club
from tests.support.contract import schema
from tests.support.games import CALLABLE, IDLE, stage, start


class Example(NamedTuple):
    """What Swagger UI fills in for an operation."""

    id: str
    method: str
    path: str
    path_values: dict
    query: dict
    body: dict | None


def examples():
    for path, methods in schema()["paths"].items():
        for method, operation in methods.items():
            content = operation.get("requestBody", {}).get("content", {}).get("application/json")
            yield Example(
                operation["operationId"],
                method.upper(),
                path,
                prefilled(operation, "path"),
                prefilled(operation, "query"),
                content and content.get("example", {"add an example to": "api_examples.py"}),
            )


def prefilled(operation, place):
    values = {
        parameter["name"]: parameter.get("example", parameter["schema"].get("default"))
        for parameter in operation.get("parameters", ())
        if parameter["in"] == place
    }
    return {name: value for name, value in values.items() if value is not None}


EXAMPLES = {example.id: example for example in examples()}


def send(client, example, **ids):
    path = example.path.format(**example.path_values, **ids)
    url = f"http://testserver{path}?{urlencode(example.query)}"
    return client.send(example.method, url, example.body or b"")


def finished_game(me):
    game = stage(me, Client.guest(), **CALLABLE)
    return game.move(0, "play", "QS").move(1, "claim").move(0, "decline")


def inviting_game(me):
    game = start(Client.guest(), players=2)
    game.post(0, "invitations", username=me.id).ok(201)
    return game


def waiting_game(me):
    return start(me, players=2)


def game_with_a_bot(me):
    return start(me, players=3, bots=["easy"])


def game_with_an_invitation(me):
    return start(me, players=2, invite=[USERNAME])


def game_with_a_player(me):
    return start(me, example_player(), players=3)


def deserted_game(me):
    game = stage(me, Client.guest(), **IDLE)
    game.post(1, "leave").ok()
    return game


def example_player():
    return Client(send(Client(), EXAMPLES["log_in"]).ok()["token"])


# An operation on a game gets a running one, on the caller's turn, unless it is listed here.
GAMES = {
    "add_bot": waiting_game,
    "ask_for_rematch": finished_game,
    "cancel_game": waiting_game,
    "decline_invitation": inviting_game,
    "end_game": deserted_game,
    "export_game": finished_game,
    "get_rematch": finished_game,
    "invite": waiting_game,
    "join_game": inviting_game,
    "list_ratings": finished_game,
    "remove_bot": game_with_a_bot,
    "remove_player": game_with_a_player,
    "withdraw_invitation": game_with_an_invitation,
}
# The example that a reader must have sent earlier.
EARLIER = {"end_vacation": "start_vacation", "leave_queue": "enter_queue"}


def ids_for(example, me):
    if "{game_id}" in example.path:
        make = GAMES.get(example.id, lambda me: stage(me, bots=["easy"], **IDLE))
        return {"game_id": make(me).id, "seat": 2}
    if "{club_id}" in example.path:
        club = Club(me, example_player())
        return {"club_id": club.id, "number": me.post(f"{club.path}/seasons").ok(201)["number"]}
    for name in ("device", "token", "webhook"):
        if f"{{{name}_id}}" in example.path:
            return {f"{name}_id": send(me, EXAMPLES[f"create_{name}"]).ok(201)["id"]}
    return {}


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
def test_the_example_is_accepted(example, stranger):
    me = Client.signed_up("aki", email="aki@example.com")
    record_sweep()  # or /readyz would rightly answer 503
    if example.id != "sign_up":
        send(stranger, EXAMPLES["sign_up"]).ok(201)
    if example.id in EARLIER:
        send(me, EXAMPLES[EARLIER[example.id]]).ok()

    reply = send(me, example, **ids_for(example, me))
    if "code" in (example.body or ()):
        assert list(reply.faults) == ["code"]  # only a mailed code can be right
    elif example.id == "preview_club":
        assert reply.problem == (404, "not_found")  # and only the club's own
    else:
        assert reply.status < 300, dict(reply)
