"""The whole stack: PostgreSQL, the web server, beat and a Celery worker."""

import socket
from urllib.parse import urlsplit

from tests.support.service import eventually

DECK = ["QS", "KD", "KH", "JH", "2H", "4D", "5C", "AC", "7S"]


def test_the_worker_deals_and_closes_a_window_with_no_request(service):
    aki, ben = service.guest(), service.guest()
    settings = {"players": 2, "break_seconds": 1, "reaction_seconds": 1, "turn_seconds": 600}
    game = aki.post("/games", json={**settings, "decks": [DECK]}).json()["id"]
    ben.post(f"/games/{game}/join").raise_for_status()

    def windows_closed():
        query = "SELECT by FROM games_move WHERE game_id = %s AND events @> %s"
        return service.sql(query, game, '[{"type": "window_closed"}]')

    assert eventually(windows_closed) == [("clock",)]
    view = aki.post(f"/games/{game}/moves", json={"type": "play", "card": "QS"}).json()
    assert view["prompt"]["kind"] == "claim"
    eventually(lambda: len(windows_closed()) == 2)
    assert ben.get(f"/games/{game}").json()["prompt"]["kind"] == "turn"


def test_the_worker_plays_a_resigned_seat_and_the_points_are_recorded(service):
    aki, ben = service.guest(), service.guest()
    settings = {"players": 3, "bots": ["easy"], "pace": "correspondence", "turn_seconds": 600}
    game = aki.post("/games", json={**settings, "ruleset": "den"}).json()["id"]
    ben.post(f"/games/{game}/join").raise_for_status()
    ben.post(f"/games/{game}/leave").raise_for_status()

    def my_turn_or_over():
        query = "SELECT 1 FROM games_game WHERE id = %s AND (waiting_on = '{0}' OR due_at IS NULL)"
        return service.sql(query, game)

    while eventually(my_turn_or_over) and not (view := aki.get(f"/games/{game}").json())["outcome"]:
        aki.post(f"/games/{game}/moves", json=view["you"]["legal"][0]).raise_for_status()
    scores = aki.get("/me").json()["scores"]["den"]
    assert (scores["points"], scores["games"]) == (view["seats"][0]["score"], 1)
    assert service.run("verify").stdout.startswith("No faults")


def test_a_chunked_body_is_read_and_limited_like_any_other(service):
    aki = service.guest()
    assert aki.post("/games", content=iter([b'{"players"', b": 3}"])).json()["players"] == 3
    assert aki.post("/games", content=iter([b" " * 10_000] * 7)).json()["code"] == "too_large"
    assert aki.post("/games", content=b" " * 3_000_000).json()["code"] == "too_large"


def test_senders_that_stall_hold_no_thread(service):
    address = urlsplit(service.address)
    stalled = [socket.create_connection((address.hostname, address.port)) for _ in range(20)]
    for sender in stalled:
        sender.sendall(b"POST /api/v1/login HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
    assert service.client().get("/rulesets").status_code == 200
    for sender in stalled:
        sender.close()


def test_debug_is_off_and_the_schema_is_served(service):
    client = service.client()
    assert client.get(f"{service.address}/nowhere").json()["code"] == "not_found"
    assert "/api/v1/games" in client.get("/schema?format=json").json()["paths"]


def test_the_content_type_of_a_request_is_ignored(service):
    odd = {"Content-Type": "application/json; charset*=bogus''%41"}
    assert service.guest().post("/games", content=b"{}", headers=odd).status_code == 201
