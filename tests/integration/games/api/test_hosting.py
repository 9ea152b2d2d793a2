import pytest
from django.core.management import call_command

from accounts.models import Account
from tests.support.client import Client
from tests.support.games import IDLE, stage, start


def room(game, viewer):
    return viewer.get(f"{game.path}/room").ok()


def invited(game, viewer):
    rows = room(game, viewer)["invitations"]
    return [(row["player"]["username"], row["status"], row["holds_seat"]) for row in rows]


def latest_notification(client):
    return client.every("/me/notifications")[-1]


def test_the_room_shows_who_is_invited_and_who_declined(four, stranger, clock):
    aki, ben, chie, dai = four
    game = start(aki, players=4, invite=["ben"])
    for name in ("chie", "dai"):
        clock.advance(1)
        game.post(0, "invitations", username=name).ok(201)
    chie.delete(f"/me/invitations/{game.id}").ok(204)

    held, pending = ("ben", "pending", True), ("dai", "pending", False)
    assert invited(game, aki) == [held, pending, ("chie", "declined", False)]
    assert (invited(game, ben), invited(game, stranger)) == ([held], [])
    assert [row["holds_seat"] for p in (ben, dai) for row in p.every("/me/invitations")] == [
        True,
        False,
    ]
    declined = latest_notification(aki)
    assert (declined["type"], declined["by"]["id"]) == ("invitation_declined", chie.id)
    assert declined["text"] == "chie has declined your invitation."
    assert game.post(0, "invitations", username="chie").problem == (409, "invitation_declined")
    assert chie.post(f"{game.path}/join").ok()["you"]


def test_a_held_seat_is_for_its_player_alone_until_it_is_released(aki, ben, chie):
    game = start(aki, players=2)
    assert game.post(0, "invitations", username="ben", hold_seat=True)["game"]["held_seats"] == 1
    assert (
        chie.post(f"{game.path}/join").problem == game.post(0, "bots").problem == (409, "game_full")
    )
    assert game.post(0, "invitations", username="chie", hold_seat=True).problem == (
        409,
        "game_full",
    )
    assert chie.notifications() == []
    assert game.post(0, "invitations", username="ben")["holds_seat"], "a repeat changes nothing"

    assert not game.post(0, "invitations", username="ben", hold_seat=False)["holds_seat"]
    game.post(0, "invitations", username="chie", hold_seat=True).ok(201)
    assert ben.post(f"{game.path}/join").problem == (409, "game_full")
    view = chie.post(f"{game.path}/join").ok()
    assert (view["status"], view["held_seats"], ben.notifications()) == ("playing", 0, ["invited"])


def test_withdrawing_frees_the_seat_and_closes_a_private_game(aki, ben, chie):
    game = start(aki, players=3, visibility="private", invite=["ben", "chie"])
    chie.post(f"{game.path}/join").ok()
    assert chie.delete(f"{game.path}/invitations/ben").problem == (403, "not_creator")
    aki.delete(f"{game.path}/invitations/BEN").ok(204)
    assert (game.view()["held_seats"], ben.every("/me/invitations")) == (0, [])
    assert ben.get(game.path).status == aki.delete(f"{game.path}/invitations/ben").status == 404
    assert chie.post(f"{game.path}/invitations", username="ben", hold_seat=True).status == 403
    chie.post(f"{game.path}/invitations", username="ben").ok(201)
    chie.delete(f"{game.path}/invitations/ben").ok(204)


def test_deleting_an_account_frees_the_seat_held_for_it(aki, ben):
    game = start(aki, players=2, invite=["ben"])
    ben.delete("/me").ok()
    assert (game.view()["held_seats"], invited(game, aki)) == (0, [])


def test_a_removed_player_is_told_and_stays_out_unless_the_host_invites_them(aki, ben, chie):
    game = start(aki, ben, chie, players=4, visibility="public")
    assert chie.delete(f"{game.path}/players/ben").problem == (403, "not_creator")
    assert len(aki.delete(f"{game.path}/players/ben").ok()["seats"]) == 2
    assert aki.delete(f"{game.path}/players/ben").problem == (404, "not_found")
    assert latest_notification(ben)["text"] == "aki has removed you from the table."
    assert ben.post(f"{game.path}/join").problem == (403, "not_admitted")
    assert ben.every("/games?joinable=true") == []
    assert game.post(2, "invitations", username="ben").problem == (403, "cannot_invite")

    game.post(0, "invitations", username="ben").ok(201)
    ben.post(f"{game.path}/join").ok()
    game.post(0, "bots").ok()
    assert aki.delete(f"{game.path}/players/ben").problem == (409, "game_started")
    call_command("verify")


def test_the_host_changes_a_bot_for_one_of_another_level(aki, ben):
    game = start(aki, ben, players=4, bots=["easy"])
    assert ben.delete(f"{game.path}/bots/3").problem == (403, "not_creator")
    assert {aki.delete(f"{game.path}/bots/{seat}").status for seat in (1, 2, 10**30)} == {404}
    aki.delete(f"{game.path}/bots/3").ok()
    assert game.post(0, "bots", level="hard").ok()["seats"][-1]["bot_level"] == "hard"


def test_the_room_says_what_each_viewer_may_do(aki, ben, chie):
    def powers():
        return [
            {name for name, may in room(game, p)["may"].items() if may} for p in (aki, ben, chie)
        ]

    game = start(aki, ben, players=3)
    assert game.view()["host"] == aki.id
    assert powers() == [{"invite", "fill_seats", "host"}, {"invite"}, set()]
    assert game.post(0, "leave").ok()["host"] is None
    assert powers() == [set(), {"invite", "fill_seats"}, set()]


def test_the_host_cancels_the_table(aki, ben, chie):
    game = start(aki, ben, players=3, invite=["chie"])
    assert game.post(1, "cancel").problem == (403, "not_creator")
    assert game.post(0, "cancel").ok()["status"] == "abandoned"
    assert (room(game, ben)["cancelled"], chie.every("/me/invitations")) == (True, [])
    assert game.post(0, "cancel").problem == (409, "game_not_playing")
    call_command("verify")


def test_a_private_tables_code_admits_however_it_is_typed(four):
    aki, ben, chie, dai = four
    game = start(aki, players=3, visibility="private")
    code = room(game, aki)["invite_code"]
    assert room(start(aki, players=2), aki)["invite_code"] is None
    other = start(aki, players=2, visibility="private")
    assert ben.post(f"{other.path}/join", invite_code=code).status == 404

    assert ben.post(f"{game.path}/access", invite_code=f" {code.lower()} ").ok()["you"] is None
    assert (room(game, ben)["invite_code"], ben.every("/me/invitations")) == (None, [])
    ben.post(f"{game.path}/join").ok()
    aki.delete(f"{game.path}/players/ben").ok()
    assert ben.get(game.path).status == 404
    assert ben.post(f"{game.path}/access", invite_code=code).problem == (403, "not_admitted")

    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in f"{code[:6]}-{code[6:]}")
    chie.post(f"{game.path}/join", invite_code=full_width).ok()
    game.post(0, "bots").ok()
    assert dai.post(f"{game.path}/access", invite_code=code).ok()["status"] == "playing"


def test_leaving_without_resigning_changes_nothing_once_the_game_has_started(aki, ben):
    game = start(aki, ben, players=3)
    game.post(1, "leave", resign=False).ok()
    game = stage(aki, ben, **IDLE)
    refused = game.post(1, "leave", resign=False)
    assert refused.problem == (409, "game_started")
    assert [seat["status"] for seat in refused["game"]["seats"]] == ["active", "active"]


def test_a_games_name_is_tidied_and_titles_its_notifications(aki, ben):
    game = start(aki, players=2, name="  <b>Cafe\u0301</b>\n\u3000金曜 ", invite=["ben"])
    assert game.view()["name"] == latest_notification(ben)["title"] == "<b>Café</b> 金曜"
    assert [start(aki, players=2, name=name).view()["name"] for name in (None, " ")] == [None, None]


@pytest.mark.parametrize(
    ("body", "faults"),
    [
        ({"name": "あ" * 61}, {"name": "max_length"}),
        ({"name": "a\u202eb"}, {"name": "invalid"}),
        ({"name": "\u200b\u3164"}, {"name": "blank"}),
        ({"invite": ["ben", "nobody"]}, {"invite.1": "not_found"}),
        ({"invite": ["aki"]}, {"invite.0": "not_allowed"}),
        ({"invite": ["ben"], "players": 2, "bots": ["easy"]}, {"invite": "too_many"}),
        ({"sit": False}, {"sit": "not_allowed"}),
        ({"club": 7}, {"club": "wrong_type"}),
    ],
)
def test_a_bad_table_is_refused_and_nobody_is_invited(aki, ben, body, faults):
    assert aki.post("/games", **body).faults == faults
    assert (aki.every("/me/games"), ben.notifications()) == ([], [])


def test_a_guest_is_invited_by_the_name_that_is_shown_for_it(aki):
    def guest(name):
        client = Client.guest()
        Account.objects.filter(id=client.id).update(username=name, folded_username=name)
        return client

    def invite(name):
        return start(aki, players=2).post(0, "invitations", username=name)

    known = guest("guest-3fa000000000")
    for shown in ("Guest 3fa", " guest 3FA", "ゲスト3fa", "ｹﾞｽﾄ　３ｆａ", "guest-3fa"):
        assert invite(shown).ok(201)["player"]["id"] == known.id
    guest("guest-3fa111111111")
    assert invite("Guest 3fa").faults == {"username": "ambiguous"}
    start(aki, known)
    assert invite("Guest 3fa").ok(201)["player"]["id"] == known.id
    assert invite("Guest 3fb").faults == {"username": "not_found"}
