"""Which `rediss://` URLs verify a real Redis server, for Celery and for announcements."""

import asyncio
import socket
import subprocess
from contextlib import suppress

import kombu.exceptions
import pytest
import redis
import trustme
from celery import Celery

from dobon_project.config.tls import broker_skips_verification
from dobon_project.core.realtime.redis_channel import RedisChannel
from tests.support.service import eventually, needs

pytestmark = needs("redis-server")

DOCUMENTED = "?ssl_cert_reqs=required"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Yields the port of a Redis with a certificate for `localhost`, and its authority's file."""
    folder, authority = tmp_path_factory.mktemp("tls"), trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(folder / "key")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    tls = ["--tls-port", str(port), "--tls-cert-file", "key", "--tls-key-file", "key"]
    command = ["redis-server", "--bind", "127.0.0.1", "--port", "0", "--save", "", *tls]

    def is_listening():
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen(
        [*command, "--tls-auth-clients", "no"], cwd=folder, stdout=subprocess.DEVNULL
    ) as process:
        try:
            eventually(is_listening)
            yield port, folder / "ca.pem"
        finally:
            process.kill()


def queue_a_task(url):
    with Celery(broker=url, set_as_current=False, fixups=[]).connection_for_write() as broker:
        broker.ensure_connection(max_retries=0).SimpleQueue("timers").put("sweep")


def announce(url):
    with RedisChannel(url).sending() as send:
        send("game:1")


def subscribe(url):
    def stop():
        asyncio.current_task().cancel()

    with suppress(asyncio.CancelledError):
        asyncio.run(RedisChannel(url).listen(on_ready=stop, on_message=print))


def refusal(connect, url):
    try:
        connect(url)
    except (kombu.exceptions.OperationalError, redis.ConnectionError) as error:
        return str(error)
    return None


@pytest.mark.parametrize("connect", [queue_a_task, announce, subscribe])
def test_the_documented_url_verifies_the_issuer_and_the_host_name(connect, server):
    port, authority = server
    trusting = f"{DOCUMENTED}&ssl_ca_certs={authority}"
    assert refusal(connect, f"rediss://localhost:{port}{trusting}") is None
    assert "IP address mismatch" in refusal(connect, f"rediss://127.0.0.1:{port}{trusting}")
    assert "unable to get local issuer" in refusal(
        connect, f"rediss://localhost:{port}{DOCUMENTED}"
    )


@pytest.mark.parametrize("connect", [queue_a_task, announce, subscribe])
@pytest.mark.parametrize(
    "query",
    [
        "",
        "?ssl_cert_reqs=none",
        "?ssl_cert_reqs=optional",
        "?ssl_ca_certs={}",
        "?ssl_ca_certs={}&ssl_check_hostname=false",
    ],
)
def test_the_check_warns_of_just_the_urls_that_accept_the_wrong_host(connect, query, server):
    port, authority = server
    url = f"rediss://127.0.0.1:{port}{query.format(authority)}"
    assert broker_skips_verification(url) == (refusal(connect, url) is None)
