"""Finding a configured provider, its endpoints and its keys."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Final

import httpx
import msgspec
from django.conf import settings

from accounts.problems import NO_SUCH_PROVIDER, PROVIDER_UNAVAILABLE
from dobon_project.core.api.problems import Problem
from dobon_project.core.api.text import normalize_text
from dobon_project.core.db.connections import release_connection
from dobon_project.core.oidc_provider import SECURE_URL, Provider

TIMEOUT_SECONDS: Final = 4
_CACHE_SECONDS: Final = 3600
_FAILURES: Final[tuple[type[Exception], ...]] = (httpx.HTTPError, msgspec.DecodeError, ValueError)

logger = logging.getLogger(__name__)


class Metadata(msgspec.Struct, frozen=True):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    # The standard's default is Basic, but LINE lists nothing and takes only the form.
    token_endpoint_auth_methods_supported: tuple[str, ...] = ("client_secret_post",)


def find_provider(provider_id: str) -> Provider:
    for provider in settings.OIDC_PROVIDERS:
        if provider.id == normalize_text(provider_id).lower():
            return provider
    raise Problem(NO_SUCH_PROVIDER)


def provider_of(issuer: str) -> Provider | None:
    """Return None if the operator has since removed the provider."""
    return next((each for each in settings.OIDC_PROVIDERS if each.issuer == issuer), None)


def metadata_of(provider: Provider) -> Metadata:
    return _fetch_metadata(provider, int(time.monotonic() // _CACHE_SECONDS))


@contextmanager
def calling(provider: Provider, *errors: type[Exception]) -> Iterator[None]:
    """Hold no database connection meanwhile, and blame the provider for a failed or bad reply."""
    release_connection()
    try:
        yield
    except (*_FAILURES, *errors) as error:
        logger.warning("The sign-in provider %s failed: %s", provider.id, error)
        raise Problem(PROVIDER_UNAVAILABLE) from error


@lru_cache(maxsize=32)
def _fetch_metadata(provider: Provider, _period: int) -> Metadata:
    url = provider.issuer.rstrip("/") + "/.well-known/openid-configuration"
    with calling(provider):
        reply = httpx.get(url, timeout=TIMEOUT_SECONDS).raise_for_status()
        found = msgspec.json.decode(reply.content, type=Metadata)
        if found.issuer != provider.issuer:
            raise ValueError(f"its issuer is {found.issuer!r}, not {provider.issuer!r}")
        endpoints = (found.authorization_endpoint, found.token_endpoint, found.jwks_uri)
        if not all(map(SECURE_URL.match, endpoints)):
            raise ValueError("one of its endpoints is not https")
    return found
