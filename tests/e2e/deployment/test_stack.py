"""The compose file's commands, run for real. One test has them all, as a stack starts slowly."""

import json

import httpx

from tests.support.compose.stack import NEEDS_STACK, fresh_stack
from tests.support.playing import eager
from tests.support.served_games import DECK, idle_game, move
from tests.support.service import eventually
from tests.support.streams import stream

pytestmark = NEEDS_STACK

METRICS_TOKEN = "only-for-the-operator-of-this-test"
GUESTS_AN_HOUR = 20


def test_the_stack_from_up_to_down():
    settings = {
        "DOBON_METRICS_TOKEN": METRICS_TOKEN,
        "DOBON_LIMITS": f"guest={GUESTS_AN_HOUR}/hour",
    }
    with fresh_stack(**settings, TIMERS_COUNT="2") as stack:
        aki = stack.up().guest()
        assert len(stack["web"]) == len(stack["timers"]) == 2

        a_whole_game_is_played_from_its_stream(aki)
        limits_go_by_the_clients_own_address(stack)
        metrics_need_their_token(stack)
        health_checks_notice_a_lost_broker(stack)
        logs_are_json_without_secrets(stack, aki.token)
        web_containers_come_and_go(stack, aki)

        assert stack.run("verify").stdout == "No faults; 2 game(s) checked.\n"
        assert {(name, status) for name, status in stack.down() if status != 0} == set()


def a_whole_game_is_played_from_its_stream(aki):
    """Nothing is asked for between moves, so only the timers can deal, time out and move bots."""
    times = {"break_seconds": 1, "turn_seconds": 2}
    rules = {"opening_claim": False, "hand_limit": 6}
    body = {"players": 2, "bots": ["hard"], "rounds": 1, "decks": [DECK], "house_rules": rules}
    path = "/games/" + aki.post("/games", json=body | times).raise_for_status().json()["id"]
    events = []
    with stream(aki, f"{path}/stream", 0) as updates:
        for update in updates:
            events += update.data["events"]
            legal = update.data["game"]["you"]["legal"]
            if legal and any(event["type"] == "timed_out" for event in events):
                assert aki.post(f"{path}/moves", json=eager(legal)).status_code in (200, 409)
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    assert events[-1]["type"] == "game_ended"
    log = aki.get(f"{path}/export").json()["log"]
    done = {(entry["by"], entry["action"]["type"]) for entry in log}
    assert done >= {("clock", "deal"), ("clock", "time_out"), ("bot", "move")}


def limits_go_by_the_clients_own_address(stack):
    def new_guest(*, connecting_from, on_behalf_of):
        with stack.client(transport=httpx.HTTPTransport(local_address=connecting_from)) as client:
            return client.post("/guests", headers={"X-Forwarded-For": on_behalf_of}).status_code

    # The operator's TLS proxy comes through the gateway, and is believed. Nobody else is.
    gateway, outsider = stack.network.gateway, "127.0.0.2"
    for _ in range(GUESTS_AN_HOUR):
        assert new_guest(connecting_from=gateway, on_behalf_of="192.0.2.1") == 201
    assert new_guest(connecting_from=gateway, on_behalf_of="192.0.2.1") == 429
    assert new_guest(connecting_from=gateway, on_behalf_of="192.0.2.2") == 201
    assert new_guest(connecting_from=outsider, on_behalf_of="192.0.2.1") == 201


def metrics_need_their_token(stack):
    assert stack.client().get(f"{stack.address}/metrics").is_client_error
    assert "# TYPE dobon_" in stack.client(METRICS_TOKEN).get(f"{stack.address}/metrics").text


def health_checks_notice_a_lost_broker(stack):
    (redis,) = stack["redis"]
    affected = [c for name in ("timers", "bots", "outbox", "beat") for c in stack[name]]
    redis.kill()
    for container in (redis, *affected):
        eventually(lambda container=container: not container.is_healthy(), every=0.5)
    assert all(container.is_healthy() for container in (*stack["web"], *stack["proxy"]))
    redis.start()
    for container in affected:
        container.await_health()


def logs_are_json_without_secrets(stack, token):
    assert not any(token in container.log.read_text() for container in stack.containers)
    for web in stack["web"]:
        lines = web.log.read_text().splitlines()
        entries = [json.loads(line) for line in lines if not line.startswith("Listening at")]
        assert any("request_id" in entry for entry in entries), "the proxy sent it nothing"


def web_containers_come_and_go(stack, aki):
    path = idle_game(aki, stack.guest())
    with stream(aki, f"{path}/stream") as updates:
        seq = next(updates).data["game"]["seq"]
        assert [stack.remove(web) for web in stack["web"]] == [0, 0]
        assert list(updates) == []
    refusal = aki.get(path)
    assert (refusal.status_code, refusal.json()["code"]) == (503, "unavailable")
    assert refusal.headers["Retry-After"] == "1"
    # So it is during an upgrade. `up --wait` would fail on an unhealthy container that it has kept.
    assert all(kept.is_healthy() for name in ("postgres", "redis", "proxy") for kept in stack[name])
    assert not stack["beat"][0].is_healthy()

    stack.add("web")  # at a new address, which the proxy must find
    eventually(lambda: aki.get(path).is_success, every=0.3)
    stack["beat"][0].await_health()
    with stream(aki, f"{path}/stream", seq) as updates:
        move(aki, path, "draw")
        assert next(updates).data["events"][0]["seq"] == seq + 1
