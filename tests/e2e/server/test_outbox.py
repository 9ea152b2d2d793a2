from standardwebhooks import Webhook as Verifier

from tests.support.receiver import receiving
from tests.support.served_games import idle_game
from tests.support.service import eventually


def test_the_worker_delivers_webhooks_and_stuck_ones_hold_up_no_deadline(service):
    with receiving() as receiver:
        receiver.answering.clear()
        hook = {"url": receiver.url, "types": ["game_started"]}
        players = [service.guest() for _ in range(8)]  # twice as many as the timers have threads
        secrets = [player.post("/me/webhooks", json=hook).json()["secret"] for player in players]
        idle_game(players[0], bots=["easy"])
        eventually(lambda: receiver.received)
        for player in players[1:]:
            idle_game(player, bots=["easy"])
        eventually(lambda: len(receiver.received) >= 8)

        game = idle_game(service.guest(), bots=["easy"], break_seconds=1).rpartition("/")[2]
        eventually(lambda: service.sql("SELECT 1 FROM games_round WHERE game_id = %s", game))
        receiver.answering.set()
        eventually(lambda: not service.sql("SELECT 1 FROM accounts_delivery"))

    _, headers, body = receiver.received[0]
    assert Verifier(secrets[0]).verify(body, headers)["type"] == "game_started"
