"""What a notification says, so that a lock screen or a chat bot needs no second request."""

import pytest

from accounts.models import Notification
from accounts.services.notifications.payload import notification_views
from games.selectors.notifications import is_still_news
from games.services.timers.reminders import send_due_reminders
from tests.support.client import Client
from tests.support.games import CALLABLE, IDLE, stage, start

SLOW = {"pace": "correspondence"}


def latest(client):
    return client.every("/me/notifications")[-1]


def named(client, username):
    return {"id": client.id, "username": username}


def test_a_turn_names_everything_that_a_player_needs(aki, ben):
    game = stage(aki, ben, **IDLE, **SLOW).move(0, "play", "KS")
    assert latest(ben) == {
        "id": 2,
        "at": "2027-01-05T10:00:00.000Z",
        "type": "your_move",
        "game": game.id,
        "recipient": named(ben, "ben"),
        "name": None,
        "title": "Dobon with aki",
        "text": "aki played K♠. It is your turn. You have 24 hours left.",
        "ruleset": "dobon",
        "pace": "correspondence",
        "seat": 1,
        "seats": [
            {"seat": 0, "player": named(aki, "aki"), "score": 0},
            {"seat": 1, "player": named(ben, "ben"), "score": 0},
        ],
        "actor": {"seat": 0, "player": named(aki, "aki")},
        "by": None,
        "action": "play",
        "round": 1,
        "top": "KS",
        "suit": None,
        "penalty": 0,
        "reach": [],
        "prompt": {"id": game.view()["prompt"]["id"], "kind": "turn"},
        "deadline": "2027-01-06T10:00:00.000Z",
        "result": None,
        "outcome": None,
    }


def test_the_text_follows_the_move_the_prompt_and_the_time_left(aki, ben, clock):
    game = stage(aki, ben, **IDLE, **SLOW, turn_seconds=7 * 86_400)
    assert latest(aki)["text"] == "The table card is 7♠. It is your turn. You have 7 days left."
    game.move(0, "draw").move(0, "pass")
    assert latest(ben)["text"].startswith("aki drew. The table card is 7♠. It is your turn.")
    clock.advance(hours=126, seconds=1)
    send_due_reminders()
    assert latest(ben)["type"] == "deadline_near"
    assert latest(ben)["text"].endswith("You have 42 hours left.")

    den = stage(aki, ben, hands=["8S KS QS", "KH QH JH"], top="7S", ruleset="den", **SLOW)
    den.order(1, claims="ask").ok()
    den.move(0, "play", "8S", suit="H")
    assert (latest(ben)["title"], latest(ben)["text"]) == (
        "Den with aki",
        "aki played 8♠. The suit is ♥. Will you call it? You have 12 hours left.",
    )


def test_a_debt_and_an_opponents_reach_are_told(aki, ben):
    stage(aki, ben, hands=["2S AH 4D 5D", "KH QH JH 10H"], top="7S", **SLOW).move(0, "play", "2S")
    told = latest(ben)
    assert (told["penalty"], told["reach"]) == (2, [0])
    assert told["text"].startswith(
        "aki played 2♠. In reach: aki. You owe 2 cards. It is your turn."
    )


def test_a_burst_is_named_and_a_shared_first_place_is_no_win(aki, ben, chie):
    hands = ["2S KS QS JS 10S", "KH QH JH 10H 9H", "KD QD JD 10D 9D"]
    game = stage(aki, ben, chie, hands=hands, top="7S", house_rules={"hand_limit": 6}, **SLOW)
    game.move(0, "play", "2S").move(1, "draw")
    assert latest(ben)["text"].startswith("You burst in round 1. You scored −20.")
    assert latest(aki)["text"] == (
        "ben burst in round 1. You scored +10. The game is over: you share first place."
    )


def test_a_player_is_told_when_a_bot_takes_their_seat(aki, ben, clock):
    game = stage(aki, ben, **IDLE, **SLOW)
    clock.advance(days=1)
    game.move(1, "draw").move(1, "pass")
    clock.advance(days=1)
    assert game.view()["seats"][0]["status"] == "away"
    (told,) = notification_views(Notification.objects.filter(type="marked_away"))
    assert (latest(aki)["id"], "a bot has your seat" in told.text) == (told.id, True)
    assert is_still_news(told)
    game.post(0, "join").ok()
    assert not is_still_news(told)


def test_the_first_turn_after_a_break_repeats_the_result(aki, ben, clock):
    decks = [
        [*" ".join(CALLABLE["hands"]).split(), "7S"],
        ["KS", "QS", "JS", "KH", "QH", "JH", "7S"],
    ]
    rules = {"hand_size": 3, "opening_claim": False}
    game = start(aki, ben, decks=decks, house_rules=rules, rounds=2, break_seconds=2, **SLOW)
    clock.advance(2)
    game.move(0, "play", "QS")
    clock.advance(2)
    game.view()
    assert (latest(aki)["type"], latest(aki)["result"]["round"]) == ("your_move", 1)


def test_an_invitation_says_who_and_until_when(aki, ben):
    start(aki, players=2, ruleset="den").post(0, "invitations", username="ben").ok(201)
    told = latest(ben)
    assert (told["actor"]["player"], told["action"]) == (named(aki, "aki"), "invite")
    assert (told["seat"], told["deadline"]) == (None, "2027-01-05T12:00:00.000Z")
    assert (told["title"], told["text"]) == ("Den with aki", "aki has invited you to a live game.")


def test_a_round_that_an_order_won_is_told_to_everyone(aki, ben):
    second = ["KS", "QS", "JS", "KH", "QH", "JH", "7S"]
    first = [*" ".join(CALLABLE["hands"]).split(), "7S"]
    rules = {"hand_size": 3, "opening_claim": False}
    game = start(aki, ben, decks=[first, second], house_rules=rules, rounds=2, **SLOW)
    game.move(0, "play", "QS")
    won = latest(ben)
    assert (won["type"], won["text"]) == ("round_ended", "You won round 1. You scored +36.")
    assert won["result"] == {"round": 1, "kind": "claim", "winners": [1], "points": [-36, 36]}
    assert (won["round"], won["top"], won["actor"]["seat"]) == (1, "QS", 0)
    assert [seat["score"] for seat in won["seats"]] == [-36, 36]
    assert aki.notifications()[-2:] == ["round_ended", "your_move"]
    assert latest(aki)["text"].startswith("ben won round 1. You scored −36. The table card is 7♠.")


def test_the_end_of_a_game_has_its_result_and_no_round_ended(aki, ben):
    stage(aki, ben, **CALLABLE, **SLOW).move(0, "play", "QS")
    assert ben.notifications() == ["game_started", "game_ended"]
    lost = latest(aki)
    assert lost["outcome"] == {"reason": "completed", "places": [2, 1], "winners": [1]}
    assert lost["result"]["points"] == [-36, 36]
    assert lost["text"].endswith("The game is over: you are in place 2 of 2.")


def test_a_live_round_is_not_notified(aki, ben):
    game = stage(aki, ben, **CALLABLE, rounds=2)
    game.move(0, "play", "QS").move(1, "claim").move(0, "decline")
    assert "round_ended" not in ben.notifications()


def test_the_text_is_in_the_accounts_language(aki, ben):
    ben.patch("/me", language="ja").ok()
    stage(aki, ben, **IDLE, **SLOW).move(0, "play", "KS")
    assert (latest(ben)["title"], latest(ben)["text"]) == (
        "aki とのドボン",
        "aki が K♠ を出しました。あなたの番です。残り 24 時間です。",
    )


def test_the_title_names_a_few_opponents_or_the_bots(four):
    aki = four[0]
    start(*four, Client.signed_up("emi"), break_seconds=5)
    assert latest(aki)["title"] == "Dobon with ben, chie, dai, …"
    start(aki, bots=["easy"], break_seconds=5)
    assert latest(aki)["title"] == "Dobon against bots"


def test_a_deleted_accounts_name_leaves_other_players_notifications(aki, ben):
    stage(aki, ben, **IDLE, **SLOW).move(0, "play", "KS")
    aki.delete("/me").ok()
    assert "aki" not in str(ben.every("/me/notifications"))
    assert "aki" not in str(list(Notification.objects.values()))


@pytest.mark.parametrize(
    "type", ["invited", "game_started", "your_move", "deadline_near", "game_ended"]
)
def test_one_that_an_earlier_release_stored_has_no_details_but_still_a_text(aki, ben, type):
    stage(aki, ben, **IDLE)
    Notification.objects.update(details=None, type=type)
    told = latest(ben)
    assert (told["ruleset"], told["seats"], told["recipient"]) == (None, [], named(ben, "ben"))
    assert (told["title"], told["text"][-1]) == ("Dobon", ".")
