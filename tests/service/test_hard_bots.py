from tests.load.hard_tables import count_plans, plans_counted
from tests.support.service import eventually

from .games import move


def test_a_whole_game_against_hard_bots_that_think_on_their_own_worker(service):
    aki = service.guest()
    # Seat 0 only draws, so the round ends with its third turn at the latest.
    deck = ["AS", "KH", "QH", "9S", "10S", "JS", "9D", "10D", "JD", "7S"]
    settings = {"players": 3, "bots": ["hard"] * 2, "rounds": 1, "pace": "correspondence"}
    rules = {"hand_size": 3, "opening_claim": False, "hand_limit": 6}
    count_plans(service)
    created = aki.post("/games", json={**settings, "decks": [deck], "house_rules": rules})
    path = "/games/" + created.raise_for_status().json()["id"]

    def my_move_or_over():
        view = aki.get(path).json()
        return view if view["outcome"] or 0 in view["prompt"]["waiting_on"] else None

    while not (view := eventually(my_move_or_over))["outcome"]:
        move(aki, path, "draw" if view["prompt"]["kind"] == "turn" else "pass")
    assert view["status"] == "finished"
    assert plans_counted(service)[1] > 0
    assert service.run("verify", view["id"]).stdout.startswith("No faults")
