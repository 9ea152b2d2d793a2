from tests.support.bot_decisions import decisions, record_decisions
from tests.support.served_games import LONG_ROUNDS, idle_game, move
from tests.support.service import eventually

# Seat 0 only draws, and bursts on its second turn. Seat 1 must draw too, and seat 2 has a choice.
DECK = "AS KH QH JH  9D 10D JD QD  4S 6S KS KC  7S  10H 9H QC JC 10C"


def start_a_long_review(player):
    """Its one round has hundreds of decisions, which take far longer than a bot's pause."""
    rules = {**LONG_ROUNDS["house_rules"], "opening_claim": False}
    path = idle_game(player, bots=["easy"], house_rules=rules)
    player.post(f"{path}/leave").raise_for_status()
    eventually(lambda: player.get(f"{path}/review").status_code == 202)
    return f"{path}/review"


def test_hard_bots_compute_on_their_own_worker_and_ahead_of_a_review(service):
    aki, ben = service.guest(), service.guest()
    review = start_a_long_review(ben)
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
    assert ben.get(review).status_code == 202
    assert service.sql("SELECT 1 FROM games_review WHERE judged_seq > 0 AND summary IS NULL")
    # The long review ends with its account, and the worker turns to the next.
    ben.delete("/me").raise_for_status()
    eventually(lambda: aki.get(f"{path}/review").status_code == 200)
