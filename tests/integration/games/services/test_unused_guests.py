from datetime import UTC, datetime

import pytest

from dobon_project.ops.cleanup import clean_up
from games.services.lobby.matchmaking import run_matchmaking
from tests.support.client import Client


@pytest.mark.parametrize("withdraws", [False, True], ids=["expired", "withdrawn"])
def test_a_guest_is_kept_from_when_it_last_queued(db, clock, withdraws):
    clock.now = datetime.now(UTC)  # model defaults use the real clock
    guest = Client.guest()
    for _ in range(2):
        clock.advance(days=80)
        guest.post("/queue").ok()
        if withdraws:
            guest.delete("/queue").ok()
    clock.advance(days=89)
    run_matchmaking()  # which deletes expired tickets
    assert clean_up()["guests"] == 0
    clock.advance(days=2)
    assert clean_up()["guests"] == 1
