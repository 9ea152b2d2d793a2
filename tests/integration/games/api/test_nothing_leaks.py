"""Twin games that differ only in hidden cards, compared in all that a viewer receives."""

import json
from random import Random

import pytest

from games.rules.cards import pack
from tests.support.games import Game

PROBES = [{"type": kind} for kind in ("draw", "pass", "reach", "claim", "counter", "decline")]
# The rules disclose reach, so it is left to the players, who declare it in both games or neither.
MANUAL = {"reach": "manual"}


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
    return text.replace(game.id, "ID").replace(replies[0]["round"]["commitment"], "COMMITMENT")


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
