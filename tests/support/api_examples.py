"""The request that /docs fills in for each operation, and the state in which it is accepted."""

from typing import NamedTuple
from urllib.parse import urlencode

from accounts.models import Account, Identity
from accounts.services.auth import email_verification, password_reset
from accounts.services.auth.mailed_codes import join_code
from dobon_project.api_examples import PASSWORD, USERNAME
from games.models import Club as ClubRow
from games.services.timers.deadlines import record_sweep

from .client import Client
from .clubs import Club
from .contract import schema
from .games import CALLABLE, IDLE, stage, start
from .oauth import App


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


def send(client, example, key=None, **ids):
    path = example.path.format(**example.path_values, **ids)
    url = f"http://testserver{path}?{urlencode(example.query)}"
    return client.send(
        example.method, url, example.body or b"", {"Idempotency-Key": key} if key else None
    )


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
    "get_review": finished_game,
    "invite": waiting_game,
    "join_game": inviting_game,
    "list_ratings": finished_game,
    "remove_bot": game_with_a_bot,
    "remove_player": game_with_a_player,
    "withdraw_invitation": game_with_an_invitation,
}
# The example that a reader must have sent earlier.
EARLIER = {"end_vacation": "start_vacation", "leave_queue": "enter_queue"}
WITHOUT_A_TOKEN = {"create_guest", "log_in", "reset_password", "sign_in", "sign_up"}


def ids_for(example, me):
    if "{game_id}" in example.path:
        make = GAMES.get(example.id, lambda me: stage(me, bots=["easy"], **IDLE))
        return {"game_id": make(me).id, "seat": 2}
    if "{club_id}" in example.path:
        club = Club(me, example_player())
        return {"club_id": club.id, "number": me.post(f"{club.path}/seasons").ok(201)["number"]}
    if "{client_id}" in example.path:
        app = App(me, confidential=True)
        app.connect(me)
        send(me, EXAMPLES["set_app_webhook"], client_id=app.id).ok()
        return {"client_id": app.id}
    for name in ("device", "token", "webhook"):
        if f"{{{name}_id}}" in example.path:
            return {f"{name}_id": send(me, EXAMPLES[f"create_{name}"]).ok(201)["id"]}
    return {}


def secrets_for(example, me, ids, provider):
    """The real values of the fields for which an example can give only a description."""
    account, body = Account.objects.get(id=me.id), example.body or {}
    if example.id == "reset_password":
        return {"code": join_code(account, password_reset.codes.make_token(account))}
    if "code" in body:
        code = email_verification._codes.make_token(account)
        return {"code": code if example.id == "verify_email" else join_code(account, code)}
    if example.id == "preview_club":
        return {"invite_code": ClubRow.objects.get(id=ids["club_id"]).invite_code}
    if "user_code" in body:
        return {"user_code": App(me).post("device")["user_code"]}
    return provider.proof("someone") if "id_token" in body else {}


def prepared(example, provider):
    """Returns a function that sends the example, with an optional key, and is accepted."""
    session = Client().post("/accounts", username="aki", password=PASSWORD, email="aki@example.com")
    me = Client(session["token"])
    me.id = session["account"]["id"]
    record_sweep()  # or /readyz would rightly answer 503
    if example.id != "sign_up":
        send(Client(), EXAMPLES["sign_up"]).ok(201)
    if example.id in EARLIER:
        send(me, EXAMPLES[EARLIER[example.id]]).ok()
    if example.id == "unlink_identity":
        Identity.objects.create(account_id=me.id, issuer=provider.issuer, subject="someone")
    ids = ids_for(example, me)
    if secrets := secrets_for(example, me, ids, provider):
        example = example._replace(body=example.body | secrets)
    sender = Client() if example.id in WITHOUT_A_TOKEN else me
    return lambda key=None: send(sender, example, key, **ids)
