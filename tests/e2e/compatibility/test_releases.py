"""What earlier releases stored still opens, verifies and plays on. See make_fixture.py."""

import json
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command

from tests.support.playing import all_events, play
from tests.support.service import eventually, fresh_service

from .dumps import run_sql
from .logins import COMPOSED, check_logins
from .make_fixture import FIXTURES
from .scenarios import PASSWORD, ok

RELEASES = sorted(path.parent for path in FIXTURES.glob("*/told.json"))
EXPORTS = sorted(FIXTURES.glob("*/*-export.json"))
TIME_DEPENDENT = {"now", "seq", "deadline"}  # the time since the release counts as an outage

# The fixtures are years old, so clean-up would delete their notifications and apps' grants.
KEEP_NOTIFICATIONS = "UPDATE accounts_notification SET at = now()"
KEEP_GRANTS = "UPDATE accounts_grant SET expires_at = now() + interval '1 day'"


def read(file):
    return json.loads(file.read_bytes())


def without_new_fields(then, now, ignoring=()):
    """`now` without the fields that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        kept = {
            key: without_new_fields(then[key], now[key], ignoring)
            for key in then.keys() & now.keys()
        }
        return kept | {key: then[key] for key in then.keys() & ignoring}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [without_new_fields(*pair, ignoring) for pair in zip(then, now, strict=True)]
    return now


class Release:
    """A fixture's database under today's service, with the replies that its release gave."""

    def __init__(self, folder, service):
        self.folder, self.service = folder, service
        self.recorded = read(folder / "told.json")
        self.games = self.recorded["games"]

    def player(self, name):
        return self.service.client(self.recorded["tokens"][name])

    def verify(self):
        verified = self.service.run("verify")
        assert verified.stdout == f"No faults; {len(self.games)} game(s) checked.\n", verified

    def check_accounts(self):
        login = {"username": "aki", "password": self.recorded["password"]}
        aki = self.service.client(ok(self.service.client().post("/login", json=login))["token"])
        for path, then in self.recorded["replies"].items():
            assert without_new_fields(then, ok(aki.get(path))) == then, path
        devices = [device["id"] for device in ok(aki.get("/me/devices"))["results"]]
        assert devices == self.recorded.get("devices", [])
        for logins in self.folder.glob("logins.json"):
            check_logins(self.service, read(logins))

    def check_apps(self):
        if form := self.recorded.get("app"):
            tokens = ok(
                self.service.client().post(f"{self.service.address}/oauth/token", data=form)
            )
            assert ok(self.service.client(tokens["access_token"]).get("/me"))["username"] == "aki"
            (identity,) = ok(self.player("aki").get("/me/identities"))["results"]
            assert identity["subject"] == "aki"

    def check_notifications(self):
        listed = ok(self.player("aki").get("/me/notifications?limit=200"))["results"]
        assert listed
        assert all(each["title"] and each["text"] for each in listed)

    def check_games(self):
        for title, game in self.games.items():
            for name, then in game["views"].items():
                now = ok(self.player(name).get(game["path"]))
                assert without_new_fields(then, now, TIME_DEPENDENT) == then, title
            events = all_events(self.player(game["players"][0]), game["path"])
            assert (
                without_new_fields(game["events"], events[: len(game["events"])]) == game["events"]
            ), title

    def check_payments(self):
        """No release stores payments, yet every result has them, wherever it is shown."""
        for title, game in self.games.items():
            player = self.player(game["players"][0])
            results = ok(player.get(f"{game['path']}/rounds"))["results"]
            events = all_events(player, game["path"])
            assert [e["result"] for e in events if e["type"] == "round_ended"] == results, title
            assert ok(player.get(game["path"]))["last_result"] == (results or [None])[-1], title
            for result in results:
                points = [0 for _ in result["points"]]
                for payment in result["payments"]:
                    points[payment["from"]] -= payment["points"]
                    points[payment["to"]] += payment["points"]
                assert points == result["points"], title

    def check_exports(self):
        for then in map(read, self.folder.glob("*-export.json")):
            now = ok(self.service.client().get(f"/games/{then['id']}/export"))
            assert without_new_fields(then, now) == then

    def check_reviews(self):
        """This review is new to most fixtures, and was left waiting in the later ones."""
        path = self.games["dobon, finished"]["path"] + "/review"
        eventually(lambda: self.player("ben").get(path).status_code == 200, every=0.25)
        assert ok(self.player("ben").get(path))["summary"]["rounds"] == 1

    def check_that_an_old_retry_applies_nothing(self):
        retry = self.recorded["retry"]
        view = ok(self.player(retry["by"]).post(**retry["request"]))
        assert view["prompt"]["kind"] == "claim"
        if queued := self.recorded.get("queued"):
            assert ok(self.player("guest").post(**queued))["status"] == "none"  # it has lapsed

    def play_on(self, game):
        players = [self.player(name) for name in game["players"]]
        if game["views"][game["players"][0]]["status"] == "waiting":
            players.append(self.service.guest())
            ok(players[-1].post(f"{game['path']}/join"))
        return play(game["path"], players)


def test_there_are_fixtures():
    assert RELEASES
    assert len(EXPORTS) == 2 * len(RELEASES)


@pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)
def test_a_database_opens_verifies_and_plays_on(folder):
    with fresh_service() as service:
        run_sql(service, (folder / "database.sql").read_text(encoding="utf-8"))
        run_sql(service, KEEP_NOTIFICATIONS)
        if "app" in read(folder / "told.json"):
            run_sql(service, KEEP_GRANTS)
        release = Release(folder, service.start())  # starting runs the migrations
        release.verify()
        release.check_accounts()
        release.check_apps()
        release.check_notifications()
        release.check_games()
        release.check_payments()
        release.check_exports()
        release.check_reviews()
        release.check_that_an_old_retry_applies_nothing()

        games = release.games.values()
        running = [g for g in games if not any(v["outcome"] for v in g["views"].values())]
        with ThreadPoolExecutor(len(running)) as pool:
            assert {view["status"] for view in pool.map(release.play_on, running)} == {"finished"}
        release.verify()


def test_the_first_releases_names_passwords_and_addresses_still_log_in():
    folder = FIXTURES / "4-first-release-logins"
    with fresh_service() as service:
        run_sql(service, (folder / "database.sql").read_text(encoding="utf-8"))
        client = service.start().client()

        def log_in(username, password):
            login = {"username": username, "password": password}
            return ok(client.post("/login", json=login))["account"]["username"]

        assert log_in("composed", unicodedata.normalize("NFD", COMPOSED)) == "composed"
        assert log_in("decomposed", COMPOSED) == "decomposed"
        assert log_in("ayu@xn--bcher-kva.example", PASSWORD) == "ayu"
        look_alike = client.post("/accounts", json={"username": "c0c0", "password": PASSWORD})
        assert look_alike.json()["code"] == "username_taken"
        stored = read(folder / "logins.json")
        assert len(stored) == 24
        check_logins(service, stored)


@pytest.mark.parametrize("file", EXPORTS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_an_export_replays_and_can_be_reviewed(file, capsys, monkeypatch):
    monkeypatch.setattr("games.bots.montecarlo.determinize.HANDS_SAMPLED", 900)
    monkeypatch.setattr("games.review.judge.PLAYOUTS", 200)
    call_command("replay", str(file))
    assert capsys.readouterr().out.endswith("Every shuffle and move checks out.\n")
    call_command("replay", "--review", "0", str(file))
    assert "Points given up" in capsys.readouterr().out
