from django.core.management import call_command

from dobon_project.api_examples import BODIES
from games.tasks import make_reviews
from tests.support.client import PASSWORD, Client
from tests.support.games import IDLE, matched, stage, start
from tests.support.oauth import App


def test_a_guest_that_upgrades_keeps_its_games_and_scores(aki):
    guest = Client.guest()
    start(guest, bots=["easy"]).post(0, "leave").ok()
    game, before = stage(guest, aki, **IDLE), guest.scores()
    guest.patch("/me", username="ben", password=PASSWORD).ok()
    ben = Client(aki.post("/login", username="ben", password=PASSWORD)["token"])
    assert (ben.scores(), before["games"]) == (before, 1)
    assert ben.get(game.path)["you"]["seat"] == 0


def test_a_player_downloads_their_data_without_any_secret(aki, ben, chie, provider):
    finished = start(aki, bots=["easy"])
    finished.post(0, "leave").ok()
    aki.get(f"{finished.path}/review").ok(202)
    make_reviews()
    start(ben, players=2).post(0, "invitations", username="aki").ok(201)
    hook = aki.post("/me/webhooks", url="https://hooks.invalid/", types=["invited"])
    device = BODIES["create_device"]
    aki.post("/me/devices", **device).ok(201)
    aki.post("/me/vacation").ok()
    club = aki.post("/clubs", name="Friday").ok(201)
    aki.post("/reports", username="chie", reason="name").ok(201)
    aki.send("PUT", "/me/blocks/chie").ok()
    app = App(aki, confidential=True)
    app_tokens = app.connect(aki).tokens
    aki.post("/me/identities/google", **provider.proof("aki"), current_password=PASSWORD).ok(201)
    data = aki.get("/me/export").ok()
    assert data["account"] == aki.get("/me")
    assert all(data.values())
    secrets = (aki.token, hook["secret"], "md5$", device["endpoint"], *device["keys"].values())
    secrets += (club["invite_code"], app.secret, app_tokens["refresh_token"])
    assert not any(secret in str(data) for secret in secrets)
    assert aki.with_scopes("read").get("/me/export").status == 403


def test_deletion_in_mid_game_leaves_the_others_ratings_and_the_export_whole(four, clock):
    game = matched(*four, pace="correspondence", orders={"min_points": 999})
    gone, *others = game.players
    name = gone.get("/me")["username"]
    gone.post("/queue").ok()
    gone.delete("/me").ok()
    for other in others:
        # The stand-ins may have ended the game by now.
        assert other.post(f"{game.path}/leave").get("code") in (None, "game_not_playing")

    assert name not in [p["username"] for p in others[0].get(f"{game.path}/export").ok()["players"]]
    assert len(others[0].every("/leaderboards/dobon?by=rating")) == 3
    assert all(other.scores()["games"] == 1 for other in others)
    call_command("verify")
