"""Our side of OpenID Connect: the URL that starts a sign-in, and the check of what comes back.

This module loads Authlib and PyJWT, so a process imports it only on first use.
"""

import time
from functools import cache
from typing import Any, Final

import httpx
import jwt
from authlib.oauth2.auth import ClientAuth
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri, prepare_token_request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from django.conf import settings
from django.utils.translation import gettext as _

from accounts.problems import SIGN_IN_FAILED
from dobon_project.core.api.problems import Problem
from dobon_project.core.oidc_provider import Provider

from .attempts import Attempt
from .discovery import TIMEOUT_SECONDS, calling, metadata_of

_PUBLIC_KEY_ALGORITHMS: Final = ["RS256", "PS256", "ES256", "EdDSA"]
_CLOCK_SKEW_SECONDS: Final = 60


def authorization_url(attempt: Attempt) -> str:
    provider = attempt.provider
    return prepare_grant_uri(
        metadata_of(provider).authorization_endpoint,
        provider.client_id,
        "code",
        redirect_uri=_redirect_uri(provider),
        scope=provider.scope,
        state=attempt.state,
        nonce=attempt.nonce,
        code_challenge=create_s256_code_challenge(attempt.code_verifier),
        code_challenge_method="S256",
    )


def verified_subject(attempt: Attempt, *, code: str = "", id_token: str = "") -> str:
    """Return who has signed in at the provider, given a redirect's code or an app's ID token."""
    attempt.check()
    provider = attempt.provider
    id_token = id_token or _exchange(attempt, code)
    audiences = [provider.client_id, *provider.app_client_ids]
    try:
        claims = jwt.decode(
            id_token,
            **_key_for(id_token, provider, is_from_provider=bool(code)),
            # Google's tokens may leave the scheme out of the issuer.
            issuer=[provider.issuer, provider.issuer.removeprefix("https://")],
            audience=audiences,
            leeway=_CLOCK_SKEW_SECONDS,
            options={"require": ["exp", "iat", "sub", "nonce"]},
        )
    except jwt.PyJWTError as error:
        is_malformed = type(error) is jwt.DecodeError  # its words are about padding and segments
        raise _refusal("It is not a whole JWT" if is_malformed else str(error)) from error
    if claims["nonce"] != attempt.nonce:
        raise _refusal("The nonce is not this attempt's")
    if claims.get("azp", provider.client_id) not in audiences:
        raise _refusal("It was issued to another app (azp)")
    if not (0 < len(claims["sub"]) <= 255 and claims["sub"].isprintable()):
        raise _refusal("Invalid subject")
    return str(claims["sub"])


def _exchange(attempt: Attempt, code: str) -> str:
    provider = attempt.provider
    metadata, secret = metadata_of(provider), _client_secret(provider)
    takes_form = "client_secret_post" in metadata.token_endpoint_auth_methods_supported
    method = "none" if not secret else "client_secret_post" if takes_form else "client_secret_basic"
    form = prepare_token_request(
        "authorization_code",
        redirect_uri=_redirect_uri(provider),
        code=code,
        code_verifier=attempt.code_verifier,
    )
    url, headers, body = ClientAuth(provider.client_id, secret, method).prepare(
        "POST", metadata.token_endpoint, {"Content-Type": "application/x-www-form-urlencoded"}, form
    )
    with calling(provider, KeyError, TypeError):
        reply = httpx.post(url, headers=headers, content=body, timeout=TIMEOUT_SECONDS)
        if reply.is_client_error and reply.json()["error"] == "invalid_grant":
            raise Problem(SIGN_IN_FAILED, _("The provider has refused the code. Start again."))
        if reply.is_error:
            raise ValueError(f"its token endpoint answered {reply.status_code}: {reply.text[:200]}")
        return str(reply.json()["id_token"])


def _client_secret(provider: Provider) -> str:
    if not (key := provider.signing_key):
        return provider.client_secret
    now = int(time.time())
    claims = {"iss": key.team_id, "sub": provider.client_id, "aud": provider.issuer}
    lifetime = {"iat": now, "exp": now + 300}
    return jwt.encode(claims | lifetime, key.private_key, "ES256", {"kid": key.key_id})


def _key_for(id_token: str, provider: Provider, *, is_from_provider: bool) -> dict[str, Any]:
    """LINE signs with the client secret. An app might hold that too, so its tokens may not."""
    algorithm = jwt.get_unverified_header(id_token).get("alg")
    if algorithm == "HS256" and is_from_provider and provider.client_secret:
        return {"key": provider.client_secret, "algorithms": ["HS256"]}
    keys = _key_set(metadata_of(provider).jwks_uri)
    with calling(provider, jwt.PyJWKClientConnectionError, jwt.PyJWKSetError):
        return {
            "key": keys.get_signing_key_from_jwt(id_token),
            "algorithms": _PUBLIC_KEY_ALGORITHMS,
        }


@cache
def _key_set(url: str) -> jwt.PyJWKClient:
    return jwt.PyJWKClient(url, timeout=TIMEOUT_SECONDS, headers={"User-Agent": "Dobon"})


def _redirect_uri(provider: Provider) -> str:
    """Each provider has its own, so that one cannot pass its code off as another's (RFC 9700)."""
    return f"{settings.PUBLIC_URL}/oauth/callback/{provider.id}"


def _refusal(cause: str) -> Problem:
    return Problem(SIGN_IN_FAILED, _("The ID token was refused: %s") % cause[:200])
