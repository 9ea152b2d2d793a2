from games.models import Game
from games.services.timers.reminders import send_due_reminders
from tests.support.games import CALLABLE, IDLE, stage, start


def finished(*players, **settings):
    return (
        stage(*players, **CALLABLE, **settings)
        .move(0, "play", "QS")
        .move(1, "claim")
        .move(0, "decline")
    )


def test_the_lobby_lists_public_games_newest_first_and_filters_them(aki, ben, stranger, clock):
    older = start(aki, players=2, visibility="public", ruleset="den")
    clock.advance(1)
    newer = start(aki, ben, visibility="public", pace="correspondence")
    start(aki, players=2)
    start(aki, players=2, visibility="private")

    def listed(query):
        return [view["id"] for view in stranger.every(f"/games?{query}")]

    assert listed("limit=1") == [newer.id, older.id]
    assert listed("status=waiting") == listed("ruleset=DEN") == listed("pace=live") == [older.id]
    assert stranger.get("/games?status=open").faults == {"status": "invalid_choice"}


def test_a_private_game_does_not_exist_for_the_uninvited(aki, ben, stranger):
    game = start(aki, players=2, visibility="private")
    replies = [
        client.get(f"{game.path}{path}")
        for client in (ben, stranger)
        for path in ("", "/events", "/rounds", "/export", "/stream", "/room", "/ratings")
    ]
    actions = ("join", "leave", "bots", "rematch", "cancel", "end")
    replies += [ben.post(f"{game.path}/{action}") for action in actions]
    replies += [
        ben.delete(f"{game.path}/{p}") for p in ("bots/1", "players/aki", "invitations/aki")
    ]
    replies += [ben.post(f"{game.path}/{path}", invite_code="ABC") for path in ("join", "access")]
    replies += [
        ben.post(f"{game.path}/moves", type="draw"),
        ben.patch(f"{game.path}/orders"),
        ben.post(f"{game.path}/invitations", username="ben"),
    ]
    assert {(reply.problem, reply["detail"]) for reply in replies} == {
        ((404, "not_found"), "There is no such game.")
    }


def test_an_invited_player_is_notified_once_and_may_join(aki, ben):
    game = start(aki, players=3, visibility="private")
    for _ in range(2):
        assert game.post(0, "invitations", username="BEN").ok(201)["player"]["id"] == ben.id
    assert ben.notifications() == ["invited"]
    (invitation,) = ben.every("/me/invitations")
    assert (invitation["game"]["id"], invitation["invited_by"]["username"]) == (game.id, "aki")

    ben.post(f"{game.path}/join").ok()
    assert ben.every("/me/invitations") == []
    assert game.post(0, "invitations", username="ben").problem == (409, "already_seated")


def test_declining_closes_a_private_game_again(aki, ben):
    game = start(aki, players=2, visibility="private")
    game.post(0, "invitations", username="ben").ok(201)
    ben.delete(f"/me/invitations/{game.id}").ok(204)
    assert ben.get(game.path).status == ben.delete(f"/me/invitations/{game.id}").status == 404


def test_inviting_nobody_or_too_late_changes_nothing(aki, ben, chie):
    game = start(aki, players=2)
    assert game.post(0, "invitations", username="nobody").faults == {"username": "not_found"}
    assert game.post(0, "invitations").faults == {"username": "required"}
    assert chie.post(f"{game.path}/invitations", username="ben").problem == (403, "not_seated")
    ben.post(f"{game.path}/join").ok()
    assert game.post(0, "invitations", username="chie").problem == (409, "game_full")
    assert (chie.notifications(), chie.every("/me/invitations")) == ([], [])


def test_the_creator_fills_seats_with_bots_or_else_whoever_is_left(aki, ben):
    game = start(aki, ben, players=3)
    assert game.post(1, "bots").problem == (403, "not_creator")
    assert game.post(0, "bots", level="expert").faults == {"level": "invalid_choice"}
    game.post(0, "leave").ok()
    game.post(1, "bots", level="easy").ok()
    view = game.post(1, "bots").ok()
    assert [seat["bot_level"] for seat in view["seats"]] == ["normal", None, "easy"]
    assert (view["status"], game.post(1, "bots").problem) == ("playing", (409, "game_full"))


def test_everyone_who_asks_for_a_rematch_gets_the_same_game(aki, ben, chie):
    game = finished(aki, ben, visibility="public", turn_seconds=77)
    first = game.post(1, "rematch").ok(201)
    assert (first["turn_seconds"], first["rules"]) == (77, game.view()["rules"])
    assert aki.notifications()[-1] == "invited"
    assert chie.post(f"/games/{first['id']}/join").problem == (409, "game_full"), (
        "a seat is reserved"
    )

    again = [game.post(seat, "rematch").ok(201) for seat in (1, 0, 0)]
    assert {view["id"] for view in again} == {first["id"]}
    assert again[-1]["status"] == "playing"


def test_a_rematch_needs_a_finished_game_and_a_seat_in_it(aki, ben, chie):
    assert start(aki, ben).post(0, "rematch").problem == (409, "game_not_over")
    assert chie.post(f"{finished(aki, ben).path}/rematch").problem == (403, "not_seated")


def test_a_rematch_that_was_declined_or_given_up_can_be_asked_for_again(aki, ben):
    game = start(aki, players=3, bots=["easy"], visibility="private")
    game.post(0, "invitations", username="ben").ok(201)
    game.players = aki, ben
    for seat, action in ((1, "join"), (0, "leave"), (1, "leave")):
        game.post(seat, action).ok()

    given_up = game.post(0, "rematch")["id"]
    aki.post(f"/games/{given_up}/leave").ok()
    second = game.post(0, "rematch")["id"]
    ben.delete(f"/me/invitations/{second}").ok(204)
    view = game.post(1, "rematch").ok(201)
    assert given_up != second == view["id"]
    assert [seat["bot_level"] for seat in view["seats"]] == [None, None, "easy"]


def test_a_game_that_never_fills_expires(aki, ben, clock):
    live, slow = start(aki, players=3), start(aki, players=3, pace="correspondence")
    clock.advance(hours=1)
    ben.post(f"{live.path}/join").ok()
    clock.advance(-1, hours=2)
    assert live.view()["status"] == "waiting"
    clock.advance(1)
    assert (live.view()["status"], slow.view()["status"]) == ("abandoned", "waiting")
    clock.advance(days=14)
    assert slow.view()["status"] == "abandoned"


def test_a_refused_rematch_does_not_open_a_private_game(aki, ben):
    game = start(aki, players=2, visibility="private")
    game.post(0, "invitations", username="ben").ok(201)
    game.players = aki, ben
    for seat, action in ((1, "join"), (0, "leave"), (1, "leave")):
        game.post(seat, action).ok()
    path = f"/games/{game.post(0, 'rematch')['id']}"
    ben.delete(path.replace("games", "me/invitations")).ok(204)
    aki.post(f"{path}/bots").ok()
    assert game.post(1, "rematch").problem == (409, "game_full")
    assert ben.get(path).status == 404


def test_a_broken_game_hides_and_stalls_no_other(aki, ben, clock):
    broken, sound = (
        stage(aki, ben, **IDLE, pace="correspondence", visibility="public") for _ in range(2)
    )
    Game.objects.filter(id=broken.id).update(snapshot={})
    clock.advance(hours=20)
    send_due_reminders()
    assert aki.notifications().count("deadline_near") == 1
    aki.post("/me/vacation").ok()
    assert aki.every("/games") == aki.every("/me/games") == [sound.view()]
    assert sound.view()["seats"][0]["status"] == "vacation"


def test_one_players_tables_do_not_hide_the_others(aki, ben, chie, stranger, clock):
    bens = start(ben, players=3, visibility="public")
    akis = []
    for _ in range(3):
        clock.advance(1)
        akis.insert(0, start(aki, players=2, visibility="public").id)
    playing = start(aki, ben, visibility="public", ruleset="den")

    def listed(query, viewer=stranger):
        return [view["id"] for view in viewer.every(f"/games?limit=1&{query}")]

    assert listed("status=waiting&one_per_host=true") == [akis[0], bens.id]
    assert listed("host=AKI&ruleset=dobon") == akis
    assert (listed("players=3"), listed("host=nobody")) == ([bens.id], [])
    assert playing.id not in listed("joinable=true") == listed("joinable=true", chie)
    assert listed("joinable=true", aki) == [bens.id]


def test_a_rematchs_seats_show_as_held_and_neither_a_bot_nor_the_lobby_offers_them(aki, ben):
    game = finished(aki, ben, visibility="public", name="Lunch")
    assert ben.get(f"{game.path}/rematch") == {"game": None, "status": None, "asked_by": []}
    rematch = game.post(0, "rematch").ok(201)
    assert (rematch["held_seats"], rematch["name"]) == (1, "Lunch")
    asked = ben.get(f"{game.path}/rematch")
    assert (asked["game"], [p["username"] for p in asked["asked_by"]]) == (rematch["id"], ["aki"])
    assert aki.post(f"/games/{rematch['id']}/bots").problem == (409, "game_full")
    assert aki.every("/games?status=waiting") == []

    ben.delete(f"/me/invitations/{rematch['id']}").ok(204)
    (listed,) = aki.every("/games?status=waiting")
    assert (listed["id"], listed["held_seats"]) == (rematch["id"], 0)
