"""Limits that several web processes share."""

from contextlib import ExitStack

from tests.support.service import eventually
from tests.support.streams import stream

LIMITED = {"DOBON_THROTTLE": "on", "DOBON_LIMITS": "guest=20/hour"}
BEHIND_A_PROXY = {**LIMITED, "DOBON_TRUSTED_PROXIES": "127.0.0.0/8"}


def guests(process, count, forwarded_for):
    with process.client() as client:
        headers = {"X-Forwarded-For": forwarded_for}
        return [client.post("/guests", headers=headers).status_code for _ in range(count)]


def test_limits_hold_across_processes_and_believe_only_a_trusted_proxy(service):
    with (
        service.another_web_process(**BEHIND_A_PROXY) as one,
        service.another_web_process(**BEHIND_A_PROXY) as two,
        service.another_web_process(**LIMITED) as direct,
    ):
        assert guests(one, 10, "192.0.2.1") + guests(two, 11, "192.0.2.1") == [201] * 20 + [429]
        assert guests(two, 1, "192.0.2.9, 192.0.2.1") == [429], "only the proxy's entry counts"
        assert guests(two, 1, "192.0.2.2") == [201]
        assert guests(direct, 20, "192.0.2.3") + guests(direct, 1, "192.0.2.4") == [201] * 20 + [
            429
        ]

        token = service.guest().token
        clients = [one.client(token), two.client(token)]
        game = clients[0].post("/games").json()["id"]
        poll = clients[0].get(f"/games/{game}/events?after=99&wait=0.1")
        assert poll.headers["RateLimit"].startswith('"account";r='), "kept through the wait"
        with ExitStack() as open_streams:
            for client in clients * 25:
                open_streams.enter_context(stream(client, "/me/stream"))
            assert clients[0].get("/me/stream").json()["code"] == "throttled"
        eventually(lambda: not service.sql("SELECT 1 FROM dobon_project_lease"))
