"""Twin games that differ only in hidden cards, compared in all that a viewer receives."""

import json
import re
from hashlib import sha256
from random import Random

import msgspec
import pytest

from games.rules.cards import pack
from tests.support.games import Game, stage, start

PROBES = [{"type": kind} for kind in ("draw", "pass", "reach", "claim", "counter", "decline")]
# The rules disclose reach, so it is left to the players, who declare it in both games or neither.
MANUAL = {"reach": "manual"}
SYMBOLS = str.maketrans("♠♥♦♣", "SHDC")


def twin_decks(rng):
    """Two decks that deal seat 0 the same playable hand, and the others partly different cards."""
    agreed = ["KS", "QS"]
    deck = rng.sample([card for card in pack(2) if card not in agreed], 52)
    deck = [agreed[0], *deck[:11], agreed[1], *deck[11:]]
    hidden = [6, 7, 10, 11, *range(35, 54)]
    twin = list(deck)
    for place, card in zip(hidden, rng.sample([deck[i] for i in hidden], len(hidden)), strict=True):
        twin[place] = card
    return deck, twin


def begin(players, ruleset, deck):
    settings = {"players": 3, "rounds": 1, "break_seconds": 0, "orders": MANUAL}
    game = Game(players[0].post("/games", ruleset=ruleset, decks=[deck], **settings), *players)
    for seat in (1, 2):
        game.post(seat, "join", orders=MANUAL).ok()
    return game


def received(game, viewer, cards):
    """All that the viewer can get, as text: views, events, lists and refusals, with headers."""
    replies = [viewer.get(f"{game.path}{path}") for path in ("", "/events", "/rounds")]
    if you := replies[0]["you"]:
        legal = {(move["type"], move.get("card")) for move in you["legal"]}
        for move in (*PROBES, *({"type": "play", "card": card} for card in cards)):
            if (move["type"], move.get("card")) not in legal:
                replies.append(viewer.post(f"{game.path}/moves", **move))
    text = json.dumps([(reply.status, reply.headers, reply) for reply in replies])
    # The tag differs with the game's id. It is passed over only if it hashes just what is shown.
    tag = sha256(msgspec.json.encode({**replies[0], "now": None})).hexdigest()[:32]
    text = text.replace(tag, "TAG").replace(game.id, "ID")
    return text.replace(replies[0]["round"]["commitment"], "COMMITMENT")


@pytest.mark.parametrize("ruleset", ["dobon", "den"])
@pytest.mark.parametrize("seed", range(2))
def test_twin_games_look_the_same(aki, ben, chie, stranger, ruleset, seed):
    rng = Random(seed)
    here, there = (begin((aki, ben, chie), ruleset, deck) for deck in twin_decks(rng))
    assert here.view(1)["you"]["hand"] != there.view(1)["you"]["hand"]

    compared = 0
    while compared < 20 and not here.view()["last_result"]:
        cards = rng.sample(pack(2), 2)
        for viewer in (aki, stranger):
            assert received(here, viewer, cards) == received(there, viewer, cards)
        compared += 1

        seat = rng.choice(here.view()["prompt"]["waiting_on"])
        legal_there = there.view(seat)["you"]["legal"]
        shared = [move for move in here.view(seat)["you"]["legal"] if move in legal_there]
        if not shared:
            break
        move = rng.choice(shared)
        here.move(seat, **move)
        there.move(seat, **move)
    assert compared >= 5


def test_a_sealed_call_looks_like_a_decline(aki, ben, chie, stranger):
    def after_seat_1(hand, answer):
        deck = f"KS QS JS 10S {hand} KD QD JD 10D 10H".split()
        return begin((aki, ben, chie), "dobon", deck).move(1, answer)

    called, declined = after_seat_1("AS AD 4S 4D", "claim"), after_seat_1("KH QH JH 9H", "decline")
    for viewer in (aki, chie, stranger):
        assert received(called, viewer, ["AS"]) == received(declined, viewer, ["AS"])
    own_views = [game.view(1) for game in (called, declined)]
    assert [view["you"]["answer"] for view in own_views] == ["claim", "decline"]
    assert [view["prompt"]["callers"] for view in own_views] == [[], []]


def slow_game(players, hand):
    """Seat 0 is to play on the 7♠, and seat 1, which holds `hand`, is next."""
    hands = ["KS QS JS 10S", hand, "KC QC JC 10C"]
    return stage(*players, hands=hands, top="7S", ruleset="den", pace="correspondence")


def told(viewer, game):
    """The viewer's notifications of the game, without what tells twin games apart."""
    own = (each for each in viewer.every("/me/notifications") if each["game"] == game.id)
    return [{**each, "id": None, "game": None} for each in own]


def test_orders_show_nothing_until_they_move_and_then_look_like_the_player(
    aki, ben, chie, stranger
):
    hands = ["KH 4D 5D 6D", "KH KD 5H 6H", "KH 4C 5C 9H"]
    forced, planned, manual = games = [slow_game((aki, ben, chie), hand) for hand in hands]
    cursors = {viewer: viewer.get("/me/games")["sync"] for viewer in (aki, chie)}
    forced.order(1, forced="auto").ok()
    planned.order(1, next_turn={"moves": [{"type": "play", "card": "KH"}]}).ok()

    def assert_alike():
        for viewer in (aki, chie, stranger):
            assert len({received(game, viewer, ["KH"]) for game in games}) == 1
        assert told(chie, forced) == told(chie, planned) == told(chie, manual)

    assert_alike()
    for viewer, cursor in cursors.items():
        assert viewer.every(f"/me/games?since={cursor}") == []
    for game in games:
        game.move(0, "play", "KS")
    manual.move(1, "play", "KH")
    assert [game.prompt for game in games] == [("turn", 2)] * 3
    assert_alike()


def test_a_dropped_plan_shows_to_nobody_else(aki, ben, chie, stranger):
    dropped, unplanned = games = [slow_game((aki, ben, chie), "KH KD 5H 6H") for _ in range(2)]
    dropped.order(1, next_turn={"moves": [{"type": "play", "card": "5H"}]}).ok()
    for game in games:
        game.move(0, "play", "KS")
    assert dropped.view(1)["you"]["dropped_plan"]["reason"] == "no_legal_move"
    for viewer in (aki, chie, stranger):
        assert received(dropped, viewer, ["5H"]) == received(unplanned, viewer, ["5H"])


def test_a_plan_sent_with_a_draw_cannot_probe_the_stock(aki, ben):
    def reply(stock):
        game = stage(aki, ben, hands=["KS QS JS", "KH QH JH"], top="7S", stock=stock)
        refusal = game.attempt(0, "draw", next_turn={"moves": [{"type": "play", "card": "4D"}]})
        return refusal.problem, refusal["detail"], game.view()["you"]["hand"]

    assert reply("4D") == reply("5D")


@pytest.mark.parametrize("ruleset", ["dobon", "den"])
def test_no_notification_names_a_hidden_card(aki, ben, chie, clock, ruleset):
    players, rng = (aki, ben, chie), Random(ruleset)
    for player in players:
        player.patch("/me/orders", correspondence={"forced": "auto"}).ok()
    game = start(*players, ruleset=ruleset, pace="correspondence", rounds=2)
    game.play_out(rng, clock)
    shown = {event.get("card") or event.get("top") for event in game.events()}
    for player in players:
        text = json.dumps(player.every("/me/notifications"), ensure_ascii=False)
        named = re.findall(r'(?<=[" ])(?:[2-9AJQK]|10)[SHDC](?=[".])', text.translate(SYMBOLS))
        assert named
        assert set(named) <= shown
        assert not {"hand", "hands", "seed", "cards"} & set(re.findall(r'"(\w+)":', text))
