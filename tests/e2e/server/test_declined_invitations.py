from tests.support.streams import stream


def test_declining_closes_the_stream_of_that_private_game_and_no_other(service):
    host, invitee = service.guest(), service.guest()
    name = invitee.get("/me").json()["username"]

    def invited_to(visibility):
        path = "/games/" + host.post("/games", json={"visibility": visibility}).json()["id"]
        host.post(f"{path}/invitations", json={"username": name}).raise_for_status()
        return path

    private, public, unanswered = map(invited_to, ("private", "public", "private"))
    with (
        stream(invitee, f"{private}/stream") as closed,
        stream(host, f"{private}/stream") as hosts,
        stream(invitee, f"{public}/stream") as still_public,
        stream(invitee, f"{unanswered}/stream") as still_invited,
    ):
        kept = {private: hosts, public: still_public, unanswered: still_invited}
        for opened in (closed, *kept.values()):
            next(opened)
        for path in (public, private):
            invitee.delete(path.replace("/games", "/me/invitations")).raise_for_status()
        assert list(closed) == []
        for path, updates in kept.items():
            host.post(f"{path}/bots", json={"level": "easy"}).raise_for_status()
            assert next(updates).data["events"][0]["type"] == "seat_changed"
    assert invitee.get(f"{private}/stream").status_code == 404
