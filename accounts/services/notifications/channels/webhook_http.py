"""One attempt to deliver a webhook, signed as the Standard Webhooks specification says."""

import asyncio
import hmac
import secrets
import socket
import ssl
import time
from base64 import b64decode, b64encode
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from ipaddress import ip_address
from typing import Final, Literal, NamedTuple, TypeAlias

import httpx

from .deadline import run_with_deadline
from .ssrf import Address, Network, is_allowed_address

TIMEOUT_SECONDS: Final = 10
# Twice as many as webhooks are sent at once, because a look-up can outlast its attempt.
_DNS_THREADS: Final = ThreadPoolExecutor(56, "webhook-dns")

Failure: TypeAlias = Literal[
    "bad_status", "forbidden_address", "unknown_host", "connection_failed", "timed_out"
]


class Attempt(NamedTuple):
    """The result of one POST: the HTTP status if there was a response, and the failure if any."""

    status: int | None
    failure: Failure | None
    retry_after: str = ""  # the response's Retry-After header


def new_secret() -> str:
    return "whsec_" + b64encode(secrets.token_bytes(32)).decode()


def post_webhook(
    *, url: str, secret: str, message_id: str, body: str, allowed: Sequence[Network]
) -> Attempt:
    """Sign the body and POST it once. A failure to deliver is returned, not raised."""
    sent_at = str(int(time.time()))
    key = b64decode(secret.removeprefix("whsec_"))
    signature = hmac.digest(key, f"{message_id}.{sent_at}.{body}".encode(), "sha256")
    headers = {
        "content-type": "application/json",
        "user-agent": "Dobon",
        "webhook-id": message_id,
        "webhook-timestamp": sent_at,
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }
    attempt = _post(httpx.URL(url), headers, body, allowed)
    try:
        return run_with_deadline(attempt, TIMEOUT_SECONDS, dns_threads=_DNS_THREADS)
    except (TimeoutError, httpx.TimeoutException):
        return Attempt(None, "timed_out")
    except (socket.gaierror, UnicodeError):
        return Attempt(None, "unknown_host")
    except (httpx.HTTPError, OSError):
        return Attempt(None, "connection_failed")


async def resolve(host: str) -> list[Address]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(ip_address(entry[4][0]) for entry in found))


async def _post(
    url: httpx.URL, headers: dict[str, str], body: str, allowed: Sequence[Network]
) -> Attempt:
    """Resolve the host, check its addresses, and POST to the first that accepts a connection.

    It connects to the very address that was checked: a second look-up could give another.
    """
    host = url.raw_host.decode()
    addresses = await resolve(host)
    if not all(is_allowed_address(address, allowed) for address in addresses):
        return Attempt(None, "forbidden_address")
    # The client uses no proxy from the environment, follows no redirects, and reads no body.
    timeout = httpx.Timeout(TIMEOUT_SECONDS, connect=3)
    async with httpx.AsyncClient(verify=_tls_context(), trust_env=False, timeout=timeout) as client:
        for address in addresses:
            try:
                async with client.stream(
                    "POST",
                    url.copy_with(host=str(address)),
                    content=body,
                    headers={**headers, "host": url.netloc.decode()},
                    extensions={"sni_hostname": host},
                ) as response:
                    return _result(response)
            except (httpx.ConnectError, httpx.ConnectTimeout):
                continue
    return Attempt(None, "connection_failed")


def _result(response: httpx.Response) -> Attempt:
    if response.is_success:
        return Attempt(response.status_code, None)
    return Attempt(response.status_code, "bad_status", response.headers.get("retry-after", ""))


@cache
def _tls_context() -> ssl.SSLContext:
    return httpx.create_ssl_context()
