from games.models import Block, Report
from games.services.lobby.matchmaking import run_matchmaking
from tests.support.client import Client
from tests.support.clubs import Club, finish
from tests.support.games import CALLABLE, matched, stage, start


def blocked_by(client, query=""):
    return [row["player"]["username"] for row in client.every(f"/me/blocks?{query}")]


def names_at(game, viewer):
    return [seat["player"]["username"] for seat in viewer.get(game.path).ok()["seats"]]


def test_blocking_and_unblocking_can_be_repeated_and_are_listed(aki, ben, chie, settings):
    for name in ("BEN", ben.id, "chie"):
        aki.put(f"/me/blocks/{name}").ok()
    assert (blocked_by(aki, "limit=1"), blocked_by(aki, "player=ben")) == (["chie", "ben"], ["ben"])
    assert (blocked_by(ben), ben.notifications()) == ([], [])
    assert aki.put("/me/blocks/aki").faults == {"username": "not_allowed"}
    assert aki.put("/me/blocks/nobody").problem == (404, "not_found")
    assert len(aki.get("/me/export")["blocks"]) == 2

    settings.THROTTLE, settings.LIMITS = True, ["blocks=2"]
    assert aki.put(f"/me/blocks/{Client.guest().id}").problem == (409, "too_many_blocks")
    aki.put("/me/blocks/ben").ok()
    for _ in range(2):
        aki.delete("/me/blocks/ben").ok(204)
    chie.delete("/me").ok()
    assert not Block.objects.exists()


def test_a_blocked_account_gets_the_answers_that_other_causes_give(aki, ben, chie):
    aki.put("/me/blocks/ben").ok()
    chie.patch("/me", invitations_from="known").ok()
    bens = start(ben, players=2)
    by_block, by_setting = (bens.post(0, "invitations", username=name) for name in ("aki", "chie"))
    assert by_block.problem == by_setting.problem == (403, "cannot_invite")
    assert by_block["detail"] == by_setting["detail"].replace("chie", "aki")
    assert ben.post("/games", invite=["aki"]).problem == (403, "cannot_invite")

    with_aki, removed_from = (
        start(chie, aki, players=3, visibility="public"),
        start(chie, ben, players=3),
    )
    chie.delete(f"{removed_from.path}/players/ben").ok()
    assert ben.post(f"{with_aki.path}/join") == ben.post(f"{removed_from.path}/join")
    assert (aki.notifications(), ben.every("/games?joinable=true")) == ([], [])

    aki.delete("/me/blocks/ben").ok(204)
    ben.post(f"{with_aki.path}/join").ok()


def test_the_blocker_is_told_why_they_cannot_join_or_invite(aki, ben):
    aki.put("/me/blocks/ben").ok()
    assert aki.post(f"{start(ben, players=2).path}/join").problem == (409, "blocked_player")
    assert aki.post("/games", invite=["ben"]).problem == (409, "blocked_player")


def test_blocking_parts_the_two_before_the_start_and_not_after(aki, ben, chie):
    own, theirs = start(aki, ben, players=3), start(chie, aki, ben, players=4)
    invitation, playing = start(ben, players=2, invite=["aki"]), start(aki, ben, break_seconds=5)
    aki.put("/me/blocks/ben").ok()
    assert (names_at(own, aki), names_at(theirs, aki)) == (["aki"], ["chie", "ben"])
    assert (aki.every("/me/invitations"), invitation.view()["held_seats"]) == ([], 0)
    assert "invitation_declined" not in ben.notifications()
    assert [seat["status"] for seat in playing.view()["seats"]] == ["active", "active"]


def test_neither_is_in_the_others_rematch(aki, ben):
    game = finish(stage(aki, ben, **CALLABLE))
    aki.put("/me/blocks/ben").ok()
    assert game.post(1, "rematch").ok(201)["held_seats"] == 0
    assert aki.get(f"{game.path}/rematch") == {"game": None, "status": None, "asked_by": []}
    assert (aki.every("/me/invitations"), game.post(0, "rematch").problem) == (
        [],
        (409, "blocked_player"),
    )


def test_the_two_are_not_matched_even_to_avoid_bots(aki, ben, chie):
    aki.put("/me/blocks/ben").ok()
    assert matched(ben, aki, players=2, pace="correspondence") is None
    chie.post("/queue", players=2, pace="correspondence").ok()
    run_matchmaking()
    assert aki.get("/queue")["status"] == "waiting"
    assert matched(aki, ben, bots_after_seconds=0).players == (aki,)


def test_only_strangers_are_refused_by_an_account_that_takes_known_players(four):
    aki, ben, chie, dai = four
    assert aki.patch("/me", invitations_from="Known").ok()["invitations_from"] == "known"
    finish(stage(aki, ben, **CALLABLE))
    Club(chie, aki)
    start(aki, dai, players=3)  # sitting down at someone's table does not make them known
    assert [other.post("/games", invite=["aki"]).status for other in four[1:]] == [201, 201, 403]


def test_a_report_is_stored_once_and_its_player_is_not_told(aki, ben, chie):
    game, hidden = start(aki, ben), start(chie, players=2, visibility="private")
    report = {
        "username": "Ben",
        "reason": "Stalling",
        "text": "<i>Never</i> moves",
        "game": game.id,
    }
    assert aki.post("/reports", **report).ok(201) == aki.post("/reports", **report)
    assert aki.post("/reports", **{**report, "game": hidden.id}).faults == {"game": "not_found"}
    assert aki.post("/reports", username="aki", reason="name").faults == {"username": "not_allowed"}
    assert aki.post("/reports", username="ben", reason="rude", text="x" * 2001).faults == {
        "reason": "invalid_choice",
        "text": "max_length",
    }
    assert (
        Report.objects.get().text == aki.get("/me/export")["reports"][0]["text"] == report["text"]
    )
    assert ben.get("/me/export")["reports"] == []
