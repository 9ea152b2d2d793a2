from collections import Counter
from random import Random

import pytest
from django.core.management import call_command

from games.services.timers.reminders import send_due_reminders
from tests.support.games import IDLE, stage, start


@pytest.mark.parametrize("ruleset", ["dobon", "den"])
def test_nobody_waits_on_a_window_and_each_turn_is_notified_once(four, clock, ruleset):
    rng, turns = Random(ruleset), Counter()
    for _ in range(3):
        game = start(*four, ruleset=ruleset, pace="correspondence")
        while prompt := game.view()["prompt"]:
            assert prompt["kind"] in ("turn", "drawn")
            (seat,) = prompt["waiting_on"]
            turns[game.players[seat]] += prompt["kind"] == "turn"
            clock.advance(hours=rng.randrange(12))
            send_due_reminders()
            game.move(seat, **rng.choice(game.view(seat)["you"]["legal"]))
    for player in four:
        expected = Counter(game_started=3, your_move=turns[player], game_ended=3)
        assert Counter(player.notifications()) == expected
    assert turns.total() > 4
    call_command("verify")


def test_a_reminder_is_sent_once_when_a_quarter_of_the_time_is_left(aki, ben, clock):
    game = stage(aki, ben, **IDLE, pace="correspondence")
    stage(aki, ben, **IDLE, turn_seconds=86_400)

    def reminders_after(**time):
        clock.advance(**time)
        send_due_reminders()
        return aki.notifications().count("deadline_near")

    assert [reminders_after(hours=17), reminders_after(hours=1)] == [0, 1]
    game.order(1, min_points=1).ok()
    assert reminders_after(hours=1) == 1
    game.move(0, "draw")
    assert [reminders_after(hours=17), reminders_after(hours=1)] == [1, 2]
    assert "deadline_near" not in ben.notifications()
