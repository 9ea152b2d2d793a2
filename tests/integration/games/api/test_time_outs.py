"""No timer runs here: each deadline is settled by the request that meets it."""

from tests.support.games import CALLABLE, IDLE, stage


def go_away(game, clock):
    """Seat 0 lets two turns run out, while a bot or seat 1 plays between them."""
    while game.view()["seats"][0]["status"] != "away":
        if game.prompt == ("turn", 1) and len(game.players) > 1:
            game.move(1, "draw").move(1, "pass")
        else:
            clock.advance(30)


def test_a_turn_times_out_as_a_draw_and_a_pass(aki, ben, clock):
    game = stage(aki, ben, **IDLE)
    seq = game.view()["seq"]
    clock.advance(29.999)
    assert game.prompt == ("turn", 0)
    clock.advance(0.001)
    assert game.event_summary(seq) == "timed_out:0 cards_drawn:0 turn_passed:0"


def test_a_missed_turn_is_in_the_players_own_view_until_they_move(aki, ben, clock):
    game = stage(aki, ben, **IDLE)
    clock.advance(30)
    assert [game.view(seat)["you"]["missed_turns"] for seat in (0, 1)] == [1, 0]
    game.move(1, "draw").move(1, "pass").move(0, "draw")
    assert game.view()["you"]["missed_turns"] == 0


def test_the_next_deadline_counts_from_when_its_prompt_really_opens(aki, ben, clock):
    game = stage(aki, ben, **IDLE)
    clock.advance(hours=1)
    assert game.view()["prompt"] == {
        "id": 3,
        "kind": "turn",
        "waiting_on": [1],
        "deadline": "2027-01-05T11:00:30.000Z",
        "callers": [],
    }


def test_a_drawn_prompt_has_a_fresh_deadline_and_ends_in_a_pass(aki, ben, clock):
    game = stage(aki, ben, **IDLE)
    clock.advance(20)
    drawn = game.attempt(0, "draw")
    assert drawn["prompt"]["deadline"] == "2027-01-05T10:00:50.000Z"
    clock.advance(30)
    assert game.event_summary(drawn["seq"]) == "timed_out:0 turn_passed:0"


def test_the_first_legal_play_is_made_when_drawing_is_illegal(aki, ben, clock):
    game = stage(aki, ben, ruleset="den", hands=["KD 8S KS", "KH QH JH"], top="7S")
    clock.advance(30)
    assert (game.view()["round"]["top"], game.view()["round"]["suit"]) == ("8S", "S")


def test_the_clock_bursts_only_a_hand_that_cannot_play(aki, ben, clock):
    def after_a_time_out(top):
        hands = ["KD QS JS 10D 9D", "KH QH JH 10H 9H"]
        game = stage(aki, ben, hands=hands, top=top, house_rules={"hand_limit": 6})
        clock.advance(30)
        return game.view()

    assert after_a_time_out("7S")["round"]["top"] == "QS"
    assert after_a_time_out("7C")["last_result"]["kind"] == "burst"


def test_a_late_call_meets_the_closed_window_which_stays_closed(aki, ben, clock):
    game = stage(aki, ben, **CALLABLE).move(0, "play", "QS")
    clock.advance(4)
    late = game.attempt(1, "claim", prompt=2)
    assert late.problem == (409, "stale_prompt")
    clock.advance(-4)
    assert game.view(1)["prompt"] == late["game"]["prompt"]
    assert late["game"]["prompt"]["kind"] == "turn"


def test_the_clock_counters_when_it_can(aki, ben, clock):
    game = stage(aki, ben, hands=["QS 5H 7H", "2H 4D 6C"], top="7S")
    game.move(0, "play", "QS").move(1, "claim")
    clock.advance(4)
    assert game.view()["last_result"]["kind"] == "counter"


def test_standing_orders_still_apply_to_a_timed_out_draw(aki, ben, clock):
    cards = {"hands": ["AH AD 2H", "KH QH JH"], "top": "7S", "stock": "3D"}
    game = stage(aki, ben, **cards, ruleset="den", orders={"claims": "auto"})
    clock.advance(30)
    assert game.view()["last_result"]["kind"] == "self_draw"


def test_a_move_of_ones_own_between_time_outs_keeps_the_seat_active(aki, ben, clock):
    game = stage(aki, ben, **IDLE)
    clock.advance(30)
    game.move(1, "draw").move(1, "pass").move(0, "draw").move(0, "pass")
    game.move(1, "draw").move(1, "pass")
    clock.advance(30)
    assert game.view()["seats"][0]["status"] == "active"


def test_a_bot_plays_an_away_seat_until_its_player_moves_again(aki, ben, clock):
    game = stage(aki, ben, **IDLE)
    go_away(game, clock)
    seq = game.move(1, "draw").attempt(1, "pass")["seq"]
    clock.advance(1)
    assert game.event_summary(seq).startswith("card_played:0")

    game.move(1, "draw").move(1, "pass")
    assert game.attempt(0, "pass")["game"]["seats"][0]["status"] == "away"
    assert game.attempt(0, "draw").ok()["seats"][0]["status"] == "active"


def test_a_bot_game_left_alone_is_there_to_resume_an_hour_later(aki, clock):
    game = stage(aki, bots=["normal"], **IDLE)
    go_away(game, clock)
    paused = game.view()
    assert paused["prompt"]["deadline"] is None

    clock.advance(hours=1)
    assert {**game.view(), "now": paused["now"]} == paused
    resumed = game.post(0, "join").ok()
    assert resumed["prompt"]["deadline"] > resumed["now"]
    assert game.event_summary(paused["seq"]) == "seat_changed:0 deadline_changed"
    clock.advance(1)
    assert game.prompt == ("turn", 0)


def test_a_bot_game_left_alone_for_a_day_is_played_out_and_abandoned(aki, clock):
    game = stage(aki, bots=["normal"], **IDLE, rounds=4, scored=True)
    go_away(game, clock)
    clock.advance(-1, days=1)
    assert game.view()["status"] == "playing"
    clock.advance(1)
    view = game.view()
    assert (view["status"], view["last_result"]["round"]) == ("abandoned", 1)
    assert (aki.scores()["points"], aki.scores()["games"]) == (view["seats"][0]["score"], 1)


def test_two_missed_windows_in_a_row_turn_correspondence_claims_to_auto(aki, ben, clock):
    hands = ["KS QS JS 10S 9S", "7H 6H 5H 4H AH"]
    stock = "KD KH KC 3D"
    game = stage(aki, ben, ruleset="den", pace="correspondence", hands=hands, top="3S", stock=stock)
    game.order(1, claims="ask").ok()

    def claims_after(card, *, missed):
        game.move(0, "play", card)
        if missed:
            clock.advance(hours=12)
        else:
            game.move(1, "decline")
        view = game.attempt(1, "draw").ok()
        if view["prompt"]["kind"] == "drawn":
            game.move(1, "pass")
        return view["you"]["orders"]["claims"]

    assert claims_after("9S", missed=True) == "ask"
    assert claims_after("10S", missed=False) == "ask"
    assert claims_after("JS", missed=True) == "ask"
    assert claims_after("QS", missed=True) == "auto"


def test_a_live_bot_pauses_the_same_whatever_it_holds(aki, clock):
    for hand in ("KH QH JH 10H", "AD 4D 5D 6D"):
        # The stock is staged: after a drawn 3S or joker, seat 0's turn would not come next.
        cards = {"hands": ["KS QS JS 10S", hand], "top": "7S", "stock": "4C"}
        game = stage(aki, bots=["normal"], **cards, turn_seconds=1)
        seq = game.attempt(0, "play", "KS")["seq"]
        clock.advance(0.899)
        assert game.view()["seq"] == seq
        clock.advance(0.001)
        assert game.prompt == ("turn", 0)
        assert "timed_out" not in game.event_summary()


def test_an_away_correspondent_who_gets_in_before_the_stand_in_takes_the_turn(aki, ben, clock):
    game = stage(aki, ben, **IDLE, pace="correspondence", turn_seconds=30)
    go_away(game, clock)
    game.move(1, "draw").move(1, "pass")
    assert game.attempt(0, "draw").ok()["seats"][0]["status"] == "active"
