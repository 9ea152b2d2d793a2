"""Reads DOBON_OIDC_PROVIDERS: the OpenID Connect providers that players can sign in with."""

from pathlib import Path

import msgspec
from django.core.exceptions import ImproperlyConfigured

from dobon_project.core.oidc_provider import Provider


def oidc_providers(setting: str) -> list[Provider]:
    """`setting` is a JSON list of providers, or the absolute path of a file that holds one."""
    if not (setting := setting.strip()):
        return []
    try:
        text = Path(setting).read_text("utf-8-sig") if setting.startswith("/") else setting
        providers = msgspec.json.decode(text, type=list[Provider])
    except OSError as error:
        raise _error(f"cannot read {setting}: {error.strerror}") from None
    except msgspec.ValidationError as error:
        raise _error(str(error)) from None
    except ValueError as error:
        raise _error(f"it must be a JSON list, or the absolute path of one: {error}") from None
    for field in ("id", "issuer"):
        if len({getattr(provider, field) for provider in providers}) < len(providers):
            raise _error(f"two providers have the same {field}")
    return providers


def _error(cause: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"DOBON_OIDC_PROVIDERS: {cause}")
