"""The real `dobon bot` process against a real server."""

import re
import signal
from random import Random
from urllib.parse import urlsplit

from tests.support.bad_network import bad_network
from tests.support.online_bot import answer, invite, logged_moves, play_out, running_bot, sign_up
from tests.support.served_games import DECK
from tests.support.service import ROOT, eventually, fresh_service

BOTH_IN_PERSON = {(0, "player"), (1, "player")}
# Seat 1 holds KH QH JH 10H, and is first asked whether it calls the table card.
STAGED = {"decks": [DECK]}
EXPIRE_ACCESS_TOKENS = """
UPDATE accounts_token SET expires_at = now() WHERE account_id = %s AND grant_id IS NOT NULL
"""

PAUSING = """
import pathlib, time
import mybot

def choose(position, rng):
    while pathlib.Path("pause").exists():
        pathlib.Path("paused").touch()
        time.sleep(0.01)
    return mybot.choose(position, rng)
"""

FAULTY = """
import sqlite3

database = sqlite3.connect(":memory:")  # only the thread that imports this module may use it

def choose(position, rng):
    database.execute("SELECT 1")
    if position.rules.hand_limit == 6:
        raise ValueError("no idea")
    return "pass" if position.rules.hand_limit == 7 else position.legal[0]
"""


def save_strategies(folder):
    manual = (ROOT / "docs/bots.md").read_text()
    (folder / "mybot.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    (folder / "pausing.py").write_text(PAUSING)
    (folder / "faulty.py").write_text(FAULTY)


def status_of(player, path):
    return player.get(path).raise_for_status().json()["status"]


def streams_through(network):
    """The streams and long polls that are open."""
    return [line for line in network.connections.copy().values() if re.search("stream|wait=", line)]


def test_it_plays_ten_games_at_once_on_one_stream_across_a_server_restart(tmp_path):
    save_strategies(tmp_path)
    with (
        fresh_service() as service,
        bad_network(service.start().address, Random(0), chance=0) as network,
    ):
        host, account = sign_up(service), sign_up(service, bot=True)
        rulesets = ["dobon", "den"] * 5
        arguments = ["pausing:choose", "--server", network.address, "--accept-from", host.name]
        with running_bot(tmp_path, *arguments, token=account.token) as bot:
            bot.says("Connected")
            games = [invite(host, account, rounds=2, ruleset=name, **STAGED) for name in rulesets]
            bot.says("Playing", times=10)
            for game in games:
                eventually(lambda game=game: answer(host, game)["round"])

            # The strategy is kept busy, so that it has moves to make while the server is down.
            (tmp_path / "pause").touch()
            while not (tmp_path / "paused").exists():
                for game in games:
                    answer(host, game, deal=False)
            assert [status_of(host, game) for game in games] == ["playing"] * 10
            assert streams_through(network) == ["GET /api/v1/me/stream"]
            service.stop()
            (tmp_path / "pause").unlink()
            bot.says("A request failed")
            service.start(urlsplit(service.address).port)

            play_out(host, games)
            bot.says("Finished in place", times=10)
            assert streams_through(network) == ["GET /api/v1/me/stream"]
            assert bot.stop() == 0

        assert [logged_moves(host, game) for game in games] == [BOTH_IN_PERSON] * 10
        assert "safe move" not in bot.log
        assert not (tmp_path / "data").exists()


def test_it_plays_through_a_network_that_cuts_connections(service, tmp_path):
    host, account = sign_up(service), sign_up(service, bot=True)
    games = [invite(host, account, pace=pace, **STAGED) for pace in ["live", "correspondence"] * 2]
    with bad_network(service.address, Random(0), chance=0.08) as network:
        typed = f"{network.address}/api/v1/"
        with running_bot(
            tmp_path, "greedy", "--server", typed, "--accept-all", token=f"{account.token}\n"
        ) as bot:
            play_out(host, games)
            bot.says("Finished in place", times=4)
    assert network.cuts > 0
    assert [logged_moves(host, game) for game in games] == [BOTH_IN_PERSON] * 4
    assert "Traceback" not in bot.log


def test_it_signs_in_by_code_refreshes_and_starts_again_with_no_new_code(service, tmp_path):
    host, account = sign_up(service), sign_up(service, bot=True)
    arguments = ["easy", "--server", service.address, "--accept-all", "-v2"]
    with running_bot(tmp_path, *arguments) as bot:
        code = bot.says(r"approve the code (\S+)")
        account.post("/me/authorizations", json={"user_code": code}).raise_for_status()
        bot.says("Connected")
        service.sql(EXPIRE_ACCESS_TOKENS, account.get("/me").json()["id"])
        game = invite(host, account, **STAGED)
        bot.says("(?s)Refreshed the access token.*Playing")
        bot.process.kill()
    with running_bot(tmp_path, *arguments) as bot:
        bot.says(f"Signed in as {account.name}")
        play_out(host, [game])
    assert "code" not in bot.log
    assert logged_moves(host, game) == BOTH_IN_PERSON
    (saved,) = tmp_path.rglob("dobon-bot/*.json")
    assert saved.stat().st_mode & 0o777 == 0o600


def test_a_faulty_strategy_is_reported_and_every_game_goes_on(service, tmp_path):
    save_strategies(tmp_path)
    host, account = sign_up(service), sign_up(service, bot=True)
    games = [invite(host, account, house_rules={"hand_limit": n}, **STAGED) for n in (6, 7, 8)]
    arguments = ["faulty:choose", "--server", service.address, "--accept-all"]
    with running_bot(tmp_path, *arguments, token=account.token) as bot:
        play_out(host, games)
    raising, illegal, sound = (game.removeprefix("/games/") for game in games)
    assert f'ValueError: no idea\nGame: {raising}\nPosition: {{"rules"' in bot.log
    assert f"returned 'pass', which is not in position.legal\nGame: {illegal}" in bot.log
    assert f"Game: {sound}" not in bot.log
    assert [logged_moves(host, game) for game in games] == [BOTH_IN_PERSON] * 3


def test_it_takes_only_the_games_that_it_is_told_to_and_leaves_the_queue(service, tmp_path):
    friend, stranger, account = sign_up(service), sign_up(service), sign_up(service, bot=True)
    unwanted = [(stranger, invite(stranger, account, ruleset="den"))]
    unwanted += [(friend, invite(friend, account, ruleset="dobon"))]
    first, second = (invite(friend, account, ruleset="den") for _ in range(2))
    arguments = ["easy", "--server", service.address, "--accept-from", f"@{friend.name.upper()}"]
    arguments += ["--queue", "--ruleset", "Den", "--max-games", "1"]
    with running_bot(tmp_path, *arguments, token=account.token) as bot:
        bot.says("Playing den")
        for host, game in unwanted:
            (invitation,) = host.get(f"{game}/room").json()["invitations"]
            assert invitation["status"] == "declined"
        assert [status_of(friend, game) for game in (first, second)] == ["playing", "waiting"]
        assert account.get("/queue").json()["status"] == "none"

        play_out(friend, [first, second])
        bot.says("Waiting in the queue")
        assert account.get("/queue").json()["request"]["ruleset"] == "den"
        bot.process.send_signal(signal.SIGINT)
        assert bot.process.wait(60) == 0
    assert account.get("/queue").json()["status"] == "none"
    assert "Traceback" not in bot.log


def test_a_table_that_its_host_has_left_does_not_keep_it_from_playing(service, tmp_path):
    host, account = sign_up(service), sign_up(service, bot=True)
    deserted, wanted = invite(host, account, players=4), invite(host, account)
    account.post(f"{deserted}/join").raise_for_status()
    host.post(f"{deserted}/leave").raise_for_status()
    arguments = ["easy", "--server", service.address, "--accept-all", "--max-games", "1"]
    with running_bot(tmp_path, *arguments, token=account.token) as bot:
        bot.says("Playing")
    assert [status_of(host, game) for game in (deserted, wanted)] == ["abandoned", "playing"]


def test_it_queues_for_game_after_game(service, tmp_path):
    account = sign_up(service, bot=True)
    arguments = ["normal", "--server", service.address, "--queue", "--bots-after", "0"]
    with running_bot(tmp_path, *arguments, "--max-games", "2", token=account.token) as bot:
        bot.says("Playing dobon against normal", times=2)
        assert bot.stop() == 0
    assert len(account.get("/me/games").json()["results"]) == 2


def test_it_takes_back_a_seat_that_has_gone_away(service, tmp_path):
    account = sign_up(service, bot=True)
    settings = {"players": 2, "bots": ["easy"], "pace": "correspondence", "turn_seconds": 1}
    settings |= {"rounds": 5, "orders": {"reach": "manual", "forced": "ask"}}
    game = "/games/" + account.post("/games", json=settings).raise_for_status().json()["id"]
    eventually(lambda: account.get(game).json()["seats"][0]["status"] == "away")
    seq = account.get(game).json()["seq"]
    with running_bot(tmp_path, "normal", "--server", service.address, token=account.token):
        update = account.get(f"{game}/events", params={"after": seq, "wait": 30}).json()
    assert {"type": "seat_changed", "status": "active"}.items() <= update["events"][0].items()
    assert {"reach": "auto", "claims": "ask"}.items() <= update["game"]["you"]["orders"].items()


def test_a_wrong_address_token_or_name_gives_one_line_that_says_why(service, tmp_path):
    account = sign_up(service, bot=True)
    reader = account.post("/me/tokens", json={"name": "r", "scopes": ["read"]}).json()["token"]
    for path, token, more, cause in [
        ("/dobon", account.token, [], "No Dobon server answers at"),
        ("", "wrong", [], "The token in DOBON_TOKEN is unknown to the server"),
        ("", reader, [], "The token lacks the scope play"),
        ("", account.token, ["--accept-from", "nobody"], "has no player named nobody"),
    ]:
        arguments = ["easy", "--server", service.address + path, "-v0", *more]
        with running_bot(tmp_path, *arguments, token=token) as bot:
            assert bot.process.wait(60) == 1
        (line,) = bot.log.splitlines()
        assert cause in line
