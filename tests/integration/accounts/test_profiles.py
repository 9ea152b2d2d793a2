from tests.support.client import PASSWORD, Client
from tests.support.games import CALLABLE, stage, start


def test_a_guest_becomes_a_full_account(stranger):
    guest = Client(stranger.post("/guests")["token"])
    assert guest.patch("/me", password=PASSWORD).faults == {"username": "required"}
    account = guest.patch("/me", username="aki", password=PASSWORD).ok()
    assert (account["username"], account["guest"]) == ("aki", False)
    assert stranger.post("/login", username="aki", password=PASSWORD)["account"] == account


def test_a_refused_upgrade_changes_nothing(aki, stranger):
    guest = Client(stranger.post("/guests")["token"])
    before = guest.get("/me")
    assert guest.patch("/me", username="AKI", password=PASSWORD).problem == (409, "username_taken")
    assert guest.get("/me") == before


def test_a_new_password_needs_the_old_and_ends_other_tokens(aki, stranger):
    other = Client(stranger.post("/login", username="aki", password=PASSWORD)["token"])
    new = {"password": "battery staple"}
    assert aki.patch("/me", **new).faults == {"current_password": "required"}
    assert aki.patch("/me", **new, current_password="x").faults == {"current_password": "incorrect"}
    aki.patch("/me", **new, current_password=PASSWORD).ok()
    assert (aki.get("/me").status, other.get("/me").status) == (200, 401)
    stranger.post("/login", username="aki", **new).ok()


def test_the_address_is_private_and_can_be_removed(aki, stranger):
    assert aki.patch("/me", email="aki@example.com")["email"] == "aki@example.com"
    assert aki.patch("/me", username="Aki")["email"] == "aki@example.com"
    assert set(stranger.get("/players/aki")) == {"id", "username", "guest", "bot", "scores"}
    assert aki.patch("/me", email=None)["email"] is None


def test_a_player_is_found_by_name_or_id(aki, stranger):
    assert stranger.get("/players/AKI").ok() == stranger.get(f"/players/{aki.id}")
    for unknown in ("ben", "%00", "a" * 500):
        assert stranger.get(f"/players/{unknown}").problem == (404, "not_found")


def test_games_show_a_new_name_at_once(aki, ben):
    game = start(aki, ben)
    aki.patch("/me", username="akiko").ok()
    assert game.view(1)["seats"][0]["player"] == {"id": aki.id, "username": "akiko", "bot": False}


def test_deleting_an_account_leaves_its_games_and_keeps_others_whole(aki, ben, stranger):
    unstarted = start(aki, players=3)
    game = stage(aki, ben, **CALLABLE, scored=True).move(0, "play", "QS").move(1, "claim")
    assert aki.delete("/me").ok()["username"] == "aki"

    assert aki.get("/me").status == 401
    assert stranger.get(f"/players/{aki.id}").status == 404
    assert stranger.get(unstarted.path)["status"] == "abandoned"
    seat = game.view(1)["seats"][0]
    assert seat["status"] == "resigned"
    assert seat["player"]["username"].startswith("deleted-")
    assert ben.scores()["points"] == 36
    Client.signed_up("aki")
