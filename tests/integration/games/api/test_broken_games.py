"""One game whose snapshot is damaged fails no list."""

from uuid import UUID

import pytest

from games.models import Game
from games.selectors.turns import live_turn_notifications
from games.selectors.versions import account_versions
from tests.support.games import IDLE, stage, start


def test_a_broken_game_hides_no_other_invitation(aki, ben):
    older, broken, newer = games = [start(aki, players=2) for _ in range(3)]
    for game in games:
        game.post(0, "invitations", username="ben").ok(201)
    Game.objects.filter(id=broken.id).update(snapshot={})
    for query in ("", "?limit=1"):
        listed = [each["game"]["id"] for each in ben.every(f"/me/invitations{query}")]
        assert listed == [newer.id, older.id]


@pytest.mark.parametrize(
    "damage",
    [
        lambda snapshot: {},
        lambda snapshot: {
            **snapshot,
            "round": {**snapshot["round"], "hands": []},
            "seats": snapshot["seats"][1:],
        },
    ],
    ids=["cannot be decoded", "contradicts itself"],
)
def test_a_broken_game_hides_no_other_game_or_turn(aki, ben, damage):
    broken, sound = (stage(aki, ben, **IDLE, visibility="public") for _ in range(2))
    row = Game.objects.filter(id=broken.id)
    row.update(snapshot=damage(row.get().snapshot))
    assert aki.every("/games") == aki.every("/me/games") == [sound.view()]
    turn = UUID(sound.id), sound.view()["prompt"]["id"]
    assert list(live_turn_notifications(UUID(aki.id))) == [turn]
    assert turn in account_versions([aki.id])[aki.id].prompts
