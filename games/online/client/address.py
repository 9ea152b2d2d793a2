"""A server's address: reading it as people type it, and checking that Dobon answers there."""

import re
from contextlib import suppress
from ipaddress import ip_address
from typing import Final
from unicodedata import normalize

import httpx

from games.online.errors import BotError

from .retry import TEMPORARY, describe, describe_status, retry

_FIRST_ATTEMPTS: Final = 7  # about five seconds, so that a wrong address is reported soon


def parse_address(text: str) -> str:
    """The server's root URL, with no trailing slash. Raises `ValueError`."""
    typed = normalize("NFKC", text).strip()
    wrong = ValueError(f"{text!r} is not an address such as https://dobon.example.org")
    try:
        url = httpx.URL(typed if "://" in typed else f"//{typed}")
        scheme = url.scheme or ("http" if _is_local(url.host) else "https")
    except (httpx.InvalidURL, UnicodeError):
        raise wrong from None
    # `http:/host` and a bare port would each parse as a host.
    is_host = (
        re.fullmatch(rb"(?!(https?|\d+)$)[\w.:-]+", url.raw_host) and 0 <= (url.port or 0) < 2**16
    )
    if scheme not in ("http", "https") or not is_host or url.userinfo:
        raise wrong
    path = re.sub(r"/(api(/v1)?|docs)$", "", url.path.rstrip("/"))
    return str(url.copy_with(scheme=scheme, path=path, query=None, fragment=None))


async def check_server(http: httpx.AsyncClient, server: str) -> None:
    """Raise a `BotError` unless Dobon answers at this address. No token is sent."""
    try:
        reply = await retry(lambda: http.get(f"{server}/api/v1/rulesets"), _FIRST_ATTEMPTS)
    except TEMPORARY as error:
        raise BotError(f"Cannot reach {server}: {describe(error)}.") from None
    if reply.next_request:
        target = str(reply.next_request.url).removesuffix("/api/v1/rulesets")
        raise BotError(f"{server} redirects to {target}. If that is your server, use its address.")
    with suppress(ValueError, TypeError):
        if "options" in reply.json():
            return
    cause = describe_status(reply) if reply.is_error else "the reply was not Dobon's"
    raise BotError(f"No Dobon server answers at {server}: {cause}.")


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_private
    except ValueError:
        return host == "localhost"
