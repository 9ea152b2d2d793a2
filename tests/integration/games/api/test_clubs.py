import pytest
from django.core.management import call_command

from tests.support.client import Client
from tests.support.clubs import DECK, Club, finish
from tests.support.games import Game, rigged_shuffle


def test_friends_join_by_the_code_and_only_organisers_see_it(aki, ben, chie):
    club = Club(aki)
    preview = Client().post(f"{club.path}/preview", invite_code=club.code.lower())
    assert preview == {"name": "Friday", "members": 1}
    for code in (f" {club.code[:4]}-{club.code[4:].lower()}", "a member needs none"):
        view = club.join(ben, code).ok()
        assert (view["name"], view["role"], view["members"]) == ("Friday", "member", 2)
    assert ben.every("/clubs") == [view] == ben.get("/me/export")["clubs"]
    assert (view["invite_code"], club.roles(ben)) == (None, {"aki": "organiser", "ben": "member"})

    renewed = aki.post(f"{club.path}/invite-code").ok()["invite_code"]
    assert club.join(chie).status == 404
    club.join(chie, renewed).ok()


def test_only_members_see_a_club_and_only_organisers_change_it(aki, ben, chie):
    club = Club(aki, ben)
    game = club.play(aki, ben)

    def changes(client, path):
        return [
            client.patch(path, name="Mine"),
            client.post(f"{path}/invite-code"),
            client.post(f"{path}/seasons"),
            client.post(f"{path}/seasons/1/end"),
            client.patch(f"{path}/members/ben", role="organiser"),
            client.delete(f"{path}/members/aki"),
        ]

    def everything(path):
        lists = ("", "/members", "/games", "/seasons", "/standings", "/standings.csv", "/results")
        reads = [chie.get(path + each) for each in lists]
        guesses = [chie.post(f"{path}/{each}", invite_code="WRONG") for each in ("join", "preview")]
        return [*reads, *changes(chie, path), chie.post(f"{path}/leave"), *guesses]

    assert {reply.problem for reply in changes(ben, club.path)} == {(403, "not_organiser")}
    assert everything(club.path) == everything(f"/clubs/{chie.id}"), "as if there were no such club"
    assert {reply.status for reply in everything(club.path)} == {404}
    assert chie.get(game.path).status == 404
    assert chie.post("/games", club=club.id).faults == {"club": "not_found"}
    assert (chie.every("/games"), chie.every("/players/aki/games")[0]["game"]) == ([], None)


def test_members_find_watch_and_join_its_games(aki, ben, chie):
    club = Club(aki, ben, chie)
    playing, waiting = club.table(aki, ben), club.table(aki)
    view = chie.get(playing.path).ok()
    assert (view["club"], view["visibility"], view["you"]) == (club.id, "private", None)
    assert {each["id"] for each in chie.every(f"{club.path}/games?limit=1")} == {
        playing.id,
        waiting.id,
    }
    assert [each["id"] for each in chie.every(f"{club.path}/games?status=waiting")] == [waiting.id]
    assert aki.get(f"{waiting.path}/room")["invite_code"] is None
    assert waiting.post(0, "invitations", username=Client.guest().id).problem == (
        403,
        "not_a_member",
    )
    assert aki.post("/games", club=club.id, visibility="public").faults == {
        "visibility": "not_allowed"
    }
    assert chie.post(f"{waiting.path}/join").ok()["status"] == "playing"


SETTINGS = {
    "ruleset": "den",
    "house_rules": {"hand_size": 5, "jokers": 0},
    "players": 6,
    "rounds": 8,
    "break_ends": "ready",
    "break_seconds": 90,
}


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({}, ("den", 5, 0, 6, 8, 90)),
        (
            {"house_rules": {"jokers": 1}, "rounds": 2, "bots": ["easy"] * 4},
            ("den", 5, 1, 6, 2, 90),
        ),
        ({"ruleset": "dobon"}, ("dobon", 4, 2, 6, 8, 90)),
        ({"pace": "correspondence"}, ("den", 5, 0, 6, 1, 0)),
        ({"break_ends": "deadline"}, ("den", 5, 0, 6, 8, 5)),
    ],
)
def test_a_game_takes_the_clubs_defaults_that_it_does_not_override(aki, asked, expected):
    view = Club(aki, settings=SETTINGS).table(aki, **asked).view()
    rules, others = view["rules"], (view[name] for name in ("players", "rounds", "break_seconds"))
    assert (view["ruleset"], rules["hand_size"], rules["jokers"], *others) == expected


def test_settings_are_replaced_whole_and_a_bad_one_loses_nothing(aki):
    club = Club(aki, settings=SETTINGS)
    bad = aki.patch(
        club.path, name="New", settings={"house_rules": {"hand_size": 7, "hand_limit": 6}}
    )
    assert bad.faults == {"settings.house_rules.hand_size": "hand_at_limit"}
    assert aki.patch(club.path, name=" ").faults == {"name": "blank"}
    assert aki.patch(club.path, name="New").ok()["settings"]["rounds"] == 8
    view = aki.patch(club.path, settings={"rounds": 2}).ok()
    assert (view["name"], view["settings"]["ruleset"], view["settings"]["rounds"]) == (
        "New",
        "dobon",
        2,
    )


def test_a_replys_settings_can_be_sent_back(aki):
    club = Club(aki, settings=SETTINGS)
    view = aki.get(club.path)
    settings = dict(view["settings"])
    settings["house_rules"] = settings.pop("rules")
    assert aki.patch(club.path, settings=settings).ok() == view


def test_a_retry_makes_one_club_and_one_season(aki):
    first, again = (aki.post("/clubs", "k", name="Friday").ok(201) for _ in range(2))
    assert aki.every("/clubs") == [first] == [again]
    assert {aki.post(f"/clubs/{first['id']}/seasons", "s").ok(201)["number"] for _ in range(2)} == {
        1
    }
    assert aki.post("/clubs", "k", name="Other").problem == (422, "idempotency_key_reused")


def test_an_organiser_opens_a_table_for_named_members_and_hears_its_result(four):
    aki, ben, chie, dai = four
    club, table = Club(*four), {"sit": False, "invite": ["ben", "chie"], "name": "Final"}
    assert dai.post("/games", club=club.id, **table).problem == (403, "not_organiser")
    view = aki.post("/games", club=club.id, **table).ok(201)
    assert (view["seats"], view["held_seats"], view["host"]) == ([], 2, aki.id)
    assert ben.every("/me/notifications")[0]["text"] == "aki has invited you to a live game."

    game = Game(view, ben, chie)
    assert dai.post(f"{game.path}/join").problem == (409, "game_full")
    game.post(0, "join").ok()
    assert game.post(0, "leave").ok()["status"] == "waiting", "an empty table stays open"
    with rigged_shuffle(DECK):
        game.post(0, "join").ok()
        game.post(1, "join").ok()
        finish(game)
        call_command("verify")
    (heard,) = aki.every("/me/notifications")
    assert (heard["type"], heard["title"], heard["seat"]) == ("game_ended", "Final", None)
    assert heard["text"] == "chie won round 1. chie won the game."


def test_a_member_who_hosts_cannot_keep_an_organiser_out(aki, ben):
    game = Club(aki, ben).table(ben, aki, players=3)
    ben.delete(f"{game.path}/players/aki").ok()
    assert aki.post(f"{game.path}/join").ok()["you"]["seat"] == 1


def test_a_removed_member_is_not_told_who_declines(aki, ben, chie):
    club = Club(aki, ben, chie)
    game = club.table(ben, aki, players=3, invite=["chie"])
    aki.delete(f"{club.path}/members/ben").ok(204)
    chie.delete(f"/me/invitations/{game.id}").ok(204)
    assert ben.notifications() == []


def test_an_empty_table_never_starts_with_bots_alone_and_expires(aki, clock):
    game = Game(aki.post("/games", club=Club(aki).id, sit=False, bots=["easy"]).ok(201), aki)
    assert game.post(0, "bots").problem == (409, "game_full")
    clock.advance(hours=2)
    assert game.view()["status"] == "abandoned"


def test_a_removed_member_loses_unstarted_tables_and_keeps_their_games(aki, ben, chie):
    club = Club(aki, ben, chie)
    playing, theirs = club.table(aki, ben), club.table(aki, chie)
    seated, held = club.table(chie, ben, players=3), club.table(chie, invite=["ben"])
    aki.delete(f"{club.path}/members/ben").ok(204)

    assert (len(seated.view()["seats"]), held.view()["held_seats"]) == (1, 0)
    assert {ben.get(each.path).status for each in (club, seated, held, theirs)} == {404}
    finish(playing)
    assert playing.post(1, "rematch").problem == club.join(ben).problem == (403, "not_admitted")
    rematch = playing.post(0, "rematch").ok(201)
    assert (rematch["club"], rematch["held_seats"]) == (club.id, 0)
    assert ben.get(f"{playing.path}/rematch")["game"] is None
    club.join(ben, aki.post(f"{club.path}/invite-code")["invite_code"]).ok()


def test_an_organiser_who_has_left_hears_no_more(
    aki, ben, chie, django_capture_on_commit_callbacks
):
    club = Club(aki, ben, chie)
    game = Game(aki.post("/games", club=club.id, sit=False).ok(201), ben, chie)
    with rigged_shuffle(DECK):
        game.post(0, "join").ok()
        game.post(1, "join").ok()
    with django_capture_on_commit_callbacks(execute=True):
        aki.post(f"{club.path}/leave").ok(204)
    finish(game)
    assert (aki.notifications(), aki.get(game.path).status) == ([], 404)


def test_a_club_always_has_an_organiser_and_outlasts_them_all(aki, ben, chie):
    club = Club(aki, ben, chie)
    club.play(aki, ben)
    assert aki.patch(f"{club.path}/members/aki", role="member").problem == (409, "last_organiser")
    aki.patch(f"{club.path}/members/chie", role="organiser").ok()
    aki.post(f"{club.path}/leave").ok(204)
    assert club.roles(ben) == {"ben": "member", "chie": "organiser"}
    chie.delete("/me").ok()
    assert club.roles(ben) == {"ben": "organiser"}
    ben.delete("/me").ok()

    assert club.join(aki).ok()["role"] == "organiser"
    winner, loser = aki.every(f"{club.path}/standings")
    assert (winner["player"]["username"][:8], winner["points"], winner["member"]) == (
        "deleted-",
        36,
        False,
    )
    assert (loser["points"], len(aki.every(f"{club.path}/results")[0]["scores"])) == (-36, 2)


def test_clubs_and_members_are_limited(aki, ben, chie, settings):
    settings.THROTTLE, settings.LIMITS = True, ["clubs=1", "club-members=2"]
    club = Club(aki, ben)
    assert club.join(chie).problem == (409, "club_full")
    assert aki.post("/clubs", name="Another").problem == (409, "too_many_clubs")
    assert Club(chie).join(ben).problem == (409, "too_many_clubs")
