from tests.support.service import eventually


def test_the_worker_matches_two_guests(service):
    guests = [service.guest(), service.guest()]
    for guest in guests:
        guest.post("/queue", json={"players": 2}).raise_for_status()
    game = eventually(lambda: guests[0].get("/queue").json()["game"])
    assert guests[1].get(f"/games/{game}").json()["you"] is not None
