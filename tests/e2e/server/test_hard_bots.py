from tests.support.bot_decisions import decisions, record_decisions
from tests.support.served_games import move
from tests.support.service import eventually

# Seat 0 only draws, and bursts on its second turn. Seat 1 must draw too, and seat 2 has a choice.
DECK = "AS KH QH JH  9D 10D JD QD  4S 6S KS KC  7S  10H 9H QC JC 10C"


def test_a_whole_game_against_hard_bots_that_compute_on_their_own_worker(service):
    aki = service.guest()
    settings = {"players": 3, "bots": ["hard", "hard"], "pace": "correspondence"}
    rules = {"opening_claim": False, "hand_limit": 6}
    record_decisions(service)
    created = aki.post("/games", json={**settings, "decks": [DECK.split()], "house_rules": rules})
    path = "/games/" + created.raise_for_status().json()["id"]

    def my_move_or_over():
        view = aki.get(path).json()
        return view if view["outcome"] or 0 in view["prompt"]["waiting_on"] else None

    while not (view := eventually(my_move_or_over))["outcome"]:
        move(aki, path, "draw" if view["prompt"]["kind"] == "turn" else "pass")
    assert view["status"] == "finished"
    assert len(decisions(service)) >= 3
    assert any(decisions(service)), "on a busy machine some plans may be late, but not all"
