"""Staged tables, for a person to look at: .venv/bin/python -m tests.load.screenshots FOLDER"""

import sys
from pathlib import Path

from tests.support.browser import DESK, PHONE, Visitor, chromium
from tests.support.served_games import idle_game, move
from tests.support.service import fresh_service

NAMES = ["あき", "ben", "a-rather-long-username-indeed", "千恵", "dai", "えみ", "Fumi", "go"]


def tables(players):
    """Stages each position in turn, and yields its name and its game's path."""
    deck = [
        "KS",
        "2H",
        "6C",
        "4D",
        "QS",
        "JD",
        "10D",
        "9C",
        "AH",
        "AD",
        "5H",
        "4C",
        "KH",
        "QH",
        "JH",
        "10H",
        "7S",
    ]
    call = idle_game(*players[:4], players=4, rounds=4, decks=[deck], reaction_seconds=90)
    move(players[0], call, "play", card="KS")
    move(players[2], call, "decline")
    move(players[1], call, "play", card="QS")
    yield "4-call", call
    move(players[0], call, "claim")
    move(players[2], call, "decline")
    move(players[1], call, "decline")
    yield "4-result", call

    for name, seats, draws in (("2-fifteen", 2, 11), ("8-ninth", 8, 5)):
        rules = {"opening_claim": False, "hand_limit": 10 if seats == 8 else None}
        rules |= {"empty_stock": "reshuffle", "hand_size": 4}
        game = idle_game(*players[:seats], players=seats, house_rules=rules)
        for _ in range(draws):
            for seat, player in enumerate(players[:seats]):
                view = player.get(game).json()
                if view["prompt"]["waiting_on"] == [seat] and view["prompt"]["kind"] == "turn":
                    _take_turn(player, game, view, draws=seat == 0 or seats == 2)
                _decline_all(players[:seats], game)
        yield name, game


def _take_turn(player, game, view, *, draws):
    plain = [m for m in view["you"]["legal"] if m.get("card", "X")[0] not in "239X"]
    if plain and not draws:
        move(player, game, **plain[0])
    elif move(player, game, "draw")["prompt"]["kind"] == "drawn":
        move(player, game, "pass")


def _decline_all(players, game):
    prompt = players[0].get(game).json()["prompt"]
    for seat in prompt["waiting_on"] if prompt["kind"] == "claim" else ():
        move(players[seat], game, "decline")


def main(folder):
    with fresh_service() as service, chromium() as browser:
        players = [service.start().guest(), *(service.guest() for _ in NAMES[1:])]
        for player, name in zip(players, NAMES, strict=True):
            player.patch("/me", json={"username": name}).raise_for_status()

        def shoot(name, path):
            for locale, scheme in (("en", "light"), ("ja", "dark")):
                for size, viewport in (("phone", PHONE), ("desk", DESK)):
                    looks = {"locale": locale, "color_scheme": scheme, "viewport": viewport}
                    page = Visitor(browser, service, path, client=players[0], **looks).page
                    page.wait_for_selector(".log li, .games")
                    page.screenshot(path=Path(folder) / f"{name}-{size}-{locale}.png")
                    page.context.close()

        for name, game in tables(players):
            shoot(name, game.replace("/games", "/#/game"))
        shoot("home", "/")


if __name__ == "__main__":
    main(*sys.argv[1:])
