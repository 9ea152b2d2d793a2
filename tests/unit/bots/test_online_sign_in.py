"""`dobon bot`'s device grant, against a scripted server."""

import asyncio
from urllib.parse import parse_qs

import httpx
import pytest

from games.online.client.retry import raise_if_busy
from games.online.errors import BotError
from games.online.sign_in.device_grant import DeviceGrant, sign_in_by_code
from games.online.sign_in.token_file import SavedToken, TokenFile
from tests.support.scripted_server import ScriptedServer

SERVER = "https://dobon.test"
ISSUER = "http://internal.test:8000"
METADATA = {
    "issuer": ISSUER,
    "device_authorization_endpoint": f"{ISSUER}/oauth/device",
    "token_endpoint": f"{ISSUER}/oauth/token",
    "revocation_endpoint": f"{ISSUER}/oauth/revoke",
}
CODE = {"device_code": "d", "user_code": "BCDF-GHJK", "verification_uri": SERVER, "interval": 2}


class Crash(BaseException):
    pass


def tokens(number):
    names = {"access_token": f"access{number}", "refresh_token": f"refresh{number}"}
    return {**names, "token_type": "Bearer", "expires_in": 3600}


def refusal(error):
    return httpx.Response(400, json={"error": error})


def form(request):
    return {name: value for name, (value,) in parse_qs(request.content.decode()).items()}


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr("games.online.sign_in.token_file.user_state_path", tmp_path.joinpath)
    return TokenFile(SERVER, "default")


@pytest.fixture
def signed_in(file):
    with file.lock():
        file.write(SavedToken("refresh0"))


@pytest.fixture
def server(file, sleeps):
    return ScriptedServer()


def sign_in(server, *replies, again=False, then=None):
    """Signs in, awaits `then(grant)`, and returns the access token."""
    server.replies += replies

    async def run():
        http = httpx.AsyncClient(transport=server, event_hooks={"response": [raise_if_busy]})
        async with sign_in_by_code(http, SERVER, profile="default", again=again) as grant:
            if then:
                await then(grant)
            return grant.access_token

    return asyncio.run(run())


def test_it_polls_as_told_and_keeps_the_token_in_a_private_file(server, file, sleeps, caplog):
    polls = [refusal("authorization_pending"), refusal("slow_down"), tokens(1)]
    assert sign_in(server, METADATA, CODE, *polls) == "access1"
    assert form(server.requests[1]) == {"client_id": "dobon-bot", "scope": "read play"}
    assert "BCDF-GHJK" in caplog.text
    assert sleeps == [2, 2, 7]
    assert file.read().refresh_token == "refresh1"
    assert file.path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ([httpx.Response(404, json={"code": "not_found"})], "too old"),
        ([httpx.Response(404, html="<p>Not found")], "too old"),
        ([METADATA, refusal("invalid_client")], "Cannot sign in: invalid_client"),
        ([METADATA, CODE, refusal("access_denied")], "denied"),
        ([METADATA, CODE, refusal("expired_token")], "expired"),
    ],
)
def test_a_failed_sign_in_says_why(server, replies, cause):
    with pytest.raises(BotError, match=cause):
        sign_in(server, *replies)


@pytest.mark.usefixtures("signed_in")
def test_a_refresh_is_repeated_with_one_key_even_after_a_crash(server, file, monkeypatch):
    def crash(*_):
        raise Crash

    with monkeypatch.context() as patch:
        patch.setattr(TokenFile, "write", crash)
        patch.setattr(DeviceGrant, "finish_refresh", crash)
        with pytest.raises(Crash):
            sign_in(server, METADATA, httpx.ReadError(""), httpx.Response(503), tokens(1))
    sign_in(server, METADATA, tokens(1))
    sign_in(server, METADATA, tokens(2))

    posts = (request for request in server.requests if request.method == "POST")
    *repeats, last = [(form(r)["refresh_token"], r.headers["Idempotency-Key"]) for r in posts]
    assert repeats == [repeats[0]] * 4
    assert last[0] == "refresh1"
    assert last[1] != repeats[0][1]


@pytest.mark.usefixtures("signed_in")
def test_a_refresh_that_ctrl_c_interrupts_is_finished(server, file):
    with pytest.raises(asyncio.CancelledError):
        sign_in(server, METADATA, asyncio.CancelledError(), tokens(1))
    assert file.read().refresh_token == "refresh1"


@pytest.mark.usefixtures("signed_in")
def test_it_refreshes_halfway_through_a_tokens_life_until_it_is_revoked(server, file, sleeps):
    replies = [METADATA, tokens(1), tokens(2), refusal("invalid_grant")]
    with pytest.RaisesGroup(pytest.RaisesExc(BotError, match="was revoked")):
        sign_in(server, *replies, then=lambda _: asyncio.Event().wait())
    assert sleeps == [1800, 1800]
    assert file.read().refresh_token == "refresh2"


@pytest.mark.usefixtures("signed_in")
def test_requests_that_are_refused_together_share_one_refresh(server):
    async def refuse_twice(grant):
        await grant.replace("access1")
        await grant.replace("access1")

    assert sign_in(server, METADATA, tokens(1), tokens(2), then=refuse_twice) == "access2"


@pytest.mark.usefixtures("signed_in")
def test_a_revoked_sign_in_leads_to_a_new_code(server):
    assert sign_in(server, METADATA, refusal("invalid_grant"), CODE, tokens(1)) == "access1"


@pytest.mark.usefixtures("signed_in")
def test_signing_in_again_revokes_the_old_token(server):
    assert sign_in(server, METADATA, {}, CODE, tokens(1), again=True) == "access1"
    assert server.requests[1].url == f"{SERVER}/oauth/revoke"
    assert form(server.requests[1])["token"] == "refresh0"


def test_a_profile_serves_one_bot_at_a_time(server, file):
    with (
        file.lock(),
        TokenFile(SERVER, "second").lock(),
        TokenFile(f"{SERVER}:1", "default").lock(),
        pytest.raises(BotError, match="Another bot is using the profile default"),
    ):
        sign_in(server, METADATA)
