from hashlib import sha256
from random import Random

from games.rules.cards import pack
from tests.support.games import CALLABLE, stage, start


def test_all_see_every_event_but_only_their_own_secrets(aki, ben, stranger):
    game = stage(aki, ben, **CALLABLE, stock="JD")
    game.move(0, "draw").move(0, "play", "QS").move(1, "decline")

    def secrets(client):
        events = game.events(client)
        assert [event["seq"] for event in events] == list(range(1, game.view()["seq"] + 1))
        return [e[name] for e in events for name in ("hand", "cards", "answer") if name in e]

    assert secrets(aki) == [["QS", "KD", "KH"], ["JD"]]
    assert secrets(ben) == [["2H", "4D", "6C"], "decline"]
    assert secrets(stranger) == []


def test_events_come_200_at_a_time_from_any_point(aki, ben):
    game = start(aki, players=3)
    for _ in range(105):
        ben.post(f"{game.path}/join").ok()
        ben.post(f"{game.path}/leave")
    first = aki.get(f"{game.path}/events?after=3")
    assert ([e["seq"] for e in first["events"]], first["more"]) == (list(range(4, 204)), True)
    assert len(game.events()) == 211


def test_a_page_may_begin_among_the_events_of_one_move(aki, ben):
    game = stage(aki, ben, **CALLABLE).move(0, "play", "QS").move(1, "claim").move(0, "decline")
    events = game.events()
    for after in range(len(events)):
        assert game.events(after=after) == events[after:]


def test_after_the_last_event_there_is_only_the_view(aki, ben):
    game = start(aki, ben)
    for after in (game.view()["seq"], 10**6):
        update = aki.get(f"{game.path}/events?after={after}")
        assert update == {"events": [], "game": game.view(), "more": False}
    assert aki.get(f"{game.path}/events?after=-1").faults == {"after": "min_value"}


def test_anyone_can_check_the_shuffle_once_the_round_is_over(aki, ben, stranger, clock):
    game = start(aki, ben, ruleset="den")
    dealt = game.view()
    assert stranger.get(f"{game.path}/rounds")["results"] == []
    seed = game.play_out(Random(2), clock)["last_result"]["seed"]

    deck = sorted(pack(2), key=lambda card: sha256(f"{seed}:{card}".encode()).hexdigest())
    assert dealt["round"]["commitment"] == sha256(seed.encode()).hexdigest()
    assert (dealt["you"]["hand"], dealt["round"]["top"]) == (deck[:4], deck[8])
    assert seed not in str(dealt)
