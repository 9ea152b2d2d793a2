import json

from tests.support.served_games import idle_game
from tests.support.service import eventually, fresh_service


def test_replay_needs_no_database_and_reviews_as_the_worker_does(service, tmp_path):
    aki = service.guest()
    path = idle_game(aki, bots=["easy"])
    aki.post(f"{path}/leave").raise_for_status()
    (tmp_path / "game.json").write_bytes(aki.get(f"{path}/export").raise_for_status().content)
    with fresh_service() as unstarted:
        assert unstarted.run("replay", tmp_path / "game.json").stdout.endswith("checks out.\n")
        review = unstarted.run("replay", "--review", "0", "--json", tmp_path / "game.json").stdout
        assert not unstarted.data_dir.exists()
    eventually(lambda: aki.get(f"{path}/review").status_code == 200)
    assert aki.get(f"{path}/review").json() == json.loads(review)
