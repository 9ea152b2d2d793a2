"""Every page but the game page, in real Chromium."""

import re

from playwright.sync_api import expect

from tests.support.served_games import idle_game
from tests.support.service import eventually, needs

pytestmark = needs("chromium", "npm")

PASSWORD = "correct horse"


def test_an_account_with_its_tokens_and_vacation(visit, service):
    user = visit("/#/account").sees("Sign up").is_accessible()
    user.type("Sign up", username="花子", password=PASSWORD).press("Log out")
    user.type("Log in", username="花子", password=PASSWORD).sees("30.0 days left")
    user.type("Start vacation", days="3").sees("On vacation until").press("End vacation")
    expect(user.control("Start vacation")).to_be_visible()

    user.type("Create", name="<b>my bot</b>").sees("<b>my bot</b>").is_accessible()
    made = service.client(user.page.locator('input[name="token"]').input_value())
    assert made.get("/me").json()["username"] == "花子"
    user.press("Revoke")
    expect(user.control("Revoke")).to_have_count(0)
    assert made.get("/me").status_code == 401


def test_an_address_is_stored_as_typed_and_logs_in_once_verified(visit, service):
    email = "max@straße.example"
    user = visit("/#/account").type("Sign up", username="蓮", password=PASSWORD, email=email)
    user.press("Send me a code").sees("A code is on its way").is_accessible()

    def mailed_code():
        mail = "".join(file.read_text() for file in service.mail_folder.iterdir())
        return re.search(r"To: max@xn--strae-oqa\.example\n.*?\n(\w+-\w{32})\n", mail, re.DOTALL)

    user.type("Verify", code=eventually(mailed_code)[1]).sees("is verified").press("Log out")
    user.type("Log in", username=email, password=PASSWORD).sees("蓮")


def test_a_suspended_guest_is_told_so_and_keeps_its_account(visit, service):
    user = visit().press("Play Dobon now").sees("Round 1")
    me = service.client(user.page.evaluate("localStorage.token")).get("/me").json()
    set_active = "UPDATE accounts_account SET is_active = %s WHERE id = %s"
    service.sql(set_active, False, me["id"])
    user.press("Account").sees("has been suspended").press("Try again")
    user.sees("has been suspended").is_accessible()
    service.sql(set_active, True, me["id"])
    user.press("Try again").sees(me["username"])
    user.errors = [error for error in user.errors if "403" not in error]


def test_home_lists_invitations_my_move_and_open_tables(visit, service):
    me, host = service.guest(), service.guest()
    idle_game(me, host)
    lobby = idle_game(host, visibility="public", players=3, ruleset="den", decks=None)
    host.post(f"{lobby}/invitations", json={"username": me.get("/me").json()["id"]})
    user = visit(client=me).sees("Your move").sees(re.compile("From guest-")).is_accessible()
    user.press("Decline")
    expect(user.control("Decline")).to_have_count(0)
    user.page.locator(f'a[href$="{lobby.rpartition("/")[2]}"]').click()
    user.press("Sit down").sees("Add a bot").is_accessible()
    assert host.get(lobby).json()["seats"][1]["player"]["id"] == me.get("/me").json()["id"]


def test_house_rules_come_from_the_server_and_reach_the_game(visit, service):
    me = service.guest()
    user = visit("/#/new", client=me).choose(ruleset="den", players=2)
    user.page.get_by_text("House rules").click()
    user.page.get_by_label("Cards dealt to each seat.").select_option("6")
    user.is_accessible().press(re.compile("^Create$"), "Add a bot").sees("Dealing soon")
    rules = me.get("/me/games").json()["results"][0]["rules"]
    assert rules == me.get("/rulesets").json()["results"][1]["rules"] | {"hand_size": 6}


def test_quick_match_seats_two_strangers(visit):
    strangers = [
        visit("/#/queue").choose(ruleset="den", players=2).press("Find a match") for _ in range(2)
    ]
    for stranger in strangers:
        stranger.sees("Round 1 of 4")
    assert strangers[0].page.url == strangers[1].page.url


def test_language_and_theme_can_be_switched_and_survive_a_reload(visit, service):
    me = service.guest().get("/me").json()
    row = """INSERT INTO accounts_standing (account_id, ruleset, period, points, games, listed)
        VALUES (%s, 'dobon', 'all', 77, 1, true)"""
    service.sql(row, me["id"])
    user = visit("/#/boards").sees(me["username"]).sees("+77").is_accessible()
    service.sql("DELETE FROM accounts_standing WHERE account_id = %s", me["id"])
    user.press("Rules").sees("Dobon: calling").press("Switch between light and dark", "日本語")
    user.page.reload()
    user.sees("ドボン：あがり").is_accessible()
    assert user.page.evaluate("document.documentElement.style.colorScheme") == "dark"


def test_the_shuffle_check_follows_reshuffles_and_notices_a_wrong_card(visit, service):
    me = service.guest()
    rules = {"empty_stock": "reshuffle", "hand_size": 5, "barred_ranks": list(range(1, 14))}
    path = idle_game(me, players=8, bots=["easy"] * 7, ruleset="den", house_rules=rules)
    me.post(f"{path}/leave")
    eventually(lambda: me.get(path).json()["outcome"])  # a worker finishes so long a round
    record = me.get(f"{path}/export").json()
    draws = [e for entry in record["log"] for e in entry["events"] if e["type"] == "cards_drawn"]
    assert any(draw["reshuffled"] for draw in draws)

    module = "/static/web/pages/replay/verify-shuffle.js"
    check = f"async record => (await import('{module}')).verifyShuffle(record)"
    page = visit().page
    assert page.evaluate(check, record) is None
    draws[-1]["cards"][0] = "7S" if draws[-1]["cards"][0] != "7S" else "8S"
    assert page.evaluate(check, record) == 1
