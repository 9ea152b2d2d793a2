import re

import pytest
from django import test
from django.core.management import call_command

from accounts.models import Account
from games.models import Game, Round
from tests.support.client import PASSWORD, Client
from tests.support.games import IDLE, stage, start

ACCOUNTS, GAMES = "/admin/accounts/account/", "/admin/games/game/"
REPORTS = "/admin/games/report/"


@pytest.fixture
def operator(stranger, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--noinput", "--username=operator")
    browser = test.Client()
    assert (
        browser.post("/admin/login/", {"username": "Operator", "password": PASSWORD}).status_code
        == 302
    )
    return browser


def page(browser, path):
    response = browser.get(path)
    assert response.status_code == 200
    return response.content.decode()


def act(browser, path, action, subject):
    return browser.post(path, {"action": action, "_selected_action": subject}, follow=True)


def test_only_an_operator_gets_in_and_guessing_is_limited(aki, settings):
    settings.THROTTLE = True
    browser, login = test.Client(), {"username": "aki", "password": PASSWORD}
    assert [browser.post("/admin/login/", login).status_code for _ in range(11)] == [200] * 10 + [
        429
    ]
    assert browser.get(GAMES).status_code == 302


def test_a_player_and_their_games_are_found(operator, aki, ben):
    mine, theirs = start(aki, players=2), start(ben, players=2)
    for text in ("AK", aki.id):
        found = page(operator, f"{ACCOUNTS}?q={text}")
        assert (aki.id in found, ben.id in found) == (True, False)
    for text in ("aki", aki.id, mine.id):
        found = page(operator, f"{GAMES}?q={text}&status=waiting")
        assert (f"{mine.id}/change" in found, theirs.id in found) == (True, False)
    assert "aki" in page(operator, f"{ACCOUNTS}{aki.id}/change/")


def test_a_running_games_hands_and_seed_stay_hidden(operator, aki, ben):
    game = stage(aki, ben, **IDLE).move(0, "draw").move(0, "play", "KS")
    seed, path = Round.objects.get().seed, f"{GAMES}{game.id}/change/"

    def cards_shown():
        return set(re.findall(r"&quot;((?:10|[2-9AJQK])[SHDC])&quot;", page(operator, path)))

    assert cards_shown() == {"7S", "KS"}
    assert seed not in page(operator, path) + page(operator, GAMES)
    for probe in ("snapshot__icontains=KH", "setup__decks__0__0=KS", "rounds__seed__startswith=a"):
        assert operator.get(f"{GAMES}?{probe}").status_code == 400

    act(operator, GAMES, "end", game.id)
    assert cards_shown() >= {"KH", "KD"}
    assert seed in page(operator, path)


def test_nothing_can_be_edited_added_or_deleted(operator, aki):
    game = start(aki, players=2)
    for path in (f"{GAMES}{game.id}/change/", f"{GAMES}{game.id}/delete/", f"{ACCOUNTS}add/"):
        assert operator.post(path, {"status": "finished", "post": "yes"}).status_code == 403


def test_a_stuck_game_is_played_out_and_scored_even_from_a_broken_snapshot(operator, aki, ben):
    game = start(aki, ben, ruleset="den", rounds=3)
    Game.objects.update(snapshot={})
    assert b"Ended" in act(operator, GAMES, "end", game.id).content
    assert (game.view()["status"], aki.scores("den")["rounds"]) == ("abandoned", 1)
    assert b"Over already" in act(operator, GAMES, "end", game.id).content
    call_command("verify")


def test_a_suspended_account_is_shut_out_until_it_is_reinstated(operator, aki, stranger):
    act(operator, ACCOUNTS, "suspend", aki.id)
    assert (aki.get("/me").status, stranger.get("/players/aki").status) == (403, 404)
    assert stranger.post("/login", username="aki", password=PASSWORD).problem == (403, "suspended")
    act(operator, ACCOUNTS, "reinstate", aki.id)
    aki.delete("/me").ok()
    act(operator, ACCOUNTS, "reinstate", aki.id)
    assert not Account.objects.get(id=aki.id).is_active


def test_a_users_text_stays_text(operator, aki):
    aki.patch("/me", email='"<script>"@example.com').ok()
    Account.objects.filter(id=aki.id).update(username="<script>")  # which the API would refuse
    game = start(aki, players=2)
    for path in (
        ACCOUNTS,
        f"{ACCOUNTS}{aki.id}/change/",
        f"{GAMES}{game.id}/change/",
        f"{GAMES}?q=<script>",
    ):
        shown = page(operator, path)
        assert ("&lt;script&gt;" in shown, "<script>" in shown) == (True, False)


def test_an_account_is_found_by_any_spelling_of_its_address(operator, aki, ben):
    aki.patch("/me", email="ayu@bücher.example").ok()
    found = operator.get(ACCOUNTS, {"q": "AYU@xn--bcher-kva.example"})
    assert [account.username for account in found.context["cl"].result_list] == ["aki"]


def test_a_report_waits_in_the_queue_until_it_is_closed(operator, aki, ben):
    game = start(aki, ben, name="Rude")
    text = "<script>rude</script>"
    report = aki.post("/reports", username="ben", reason="other", text=text, game=game.id)["id"]
    for path in (f"{REPORTS}?q=BEN&reason=other", f"{REPORTS}{report}/change/"):
        assert "&lt;script&gt;rude" in page(operator, path)
    act(operator, REPORTS, "close", report)
    assert report not in page(operator, REPORTS).partition("<table")[2]
    assert report in page(operator, f"{REPORTS}?status=closed")
    act(operator, GAMES, "clear_name", game.id)
    assert game.view()["name"] is None


def test_a_name_that_was_reset_cannot_be_taken_again_but_still_logs_in(operator, aki, ben):
    act(operator, REPORTS, "reset_name", aki.post("/reports", username="ben", reason="name")["id"])
    name = ben.get("/me")["username"]
    assert re.fullmatch("player-[0-9a-f]{12}", name)
    act(operator, ACCOUNTS, "reset_name", ben.id)
    assert aki.get("/players/ben").status == 404
    for client in (aki, ben):
        assert client.patch("/me", username="Ben").problem == (409, "username_taken")
    assert Client().post("/login", username="ben", password=PASSWORD)["account"]["username"] == name
    ben.patch("/me", username="benjamin").ok()
    ben.delete("/me").ok()
    assert not Account.objects.exclude(barred_username="").exists()


def test_a_reported_player_can_be_suspended_from_the_queue(operator, aki, ben):
    act(operator, REPORTS, "suspend", aki.post("/reports", username="ben", reason="cheating")["id"])
    assert ben.get("/me").problem == (403, "suspended")
