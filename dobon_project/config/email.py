"""Reading DOBON_EMAIL_URL and DOBON_EMAIL_FROM. No error quotes the URL: it holds a password."""

import re
from contextlib import suppress
from email.utils import getaddresses, quote
from typing import Any, Final
from urllib.parse import parse_qsl, unquote, urlsplit

import environ
import idna
from django.core.exceptions import ImproperlyConfigured

from accounts.email_addresses import for_smtp

_SMTP_BACKEND: Final = "accounts.services.notifications.channels.smtp.EmailBackend"
_SMTP_SCHEMES: Final = ("smtp", "smtp+tls", "smtps", "smtp+ssl")
_OTHER_SCHEMES: Final = ("consolemail", "dummymail", "filemail", "memorymail")
_SMTP_PORT: Final = 25
_IMPLICIT_TLS_PORT: Final = 465  # RFC 8314
_BOOLEANS: Final = {
    **dict.fromkeys(("1", "true", "yes", "on"), True),
    **dict.fromkeys(("0", "false", "no", "off"), False),
}

# The login ends at the last "@" before the query, so a password may hold "@", "/", "?" and "#".
_SMTP_URL: Final = re.compile(
    r"//(?:(?P<login>(?:(?!\?\w+=).)*)@)?(?P<server>[^/?#]*)[^?#]*(?:\?(?P<query>[^#]*))?"
)


def email_settings(url: str) -> dict[str, Any]:
    scheme, _, rest = url.strip().partition(":")
    scheme = scheme.lower()
    try:
        if scheme in _SMTP_SCHEMES:
            return _smtp_settings(scheme, rest)
        if scheme in _OTHER_SCHEMES:
            config = environ.Env.email_url_config(url.strip())
            return {name: config[name] for name in ("EMAIL_BACKEND", "EMAIL_FILE_PATH")}
    except ValueError as error:
        raise ImproperlyConfigured(f"DOBON_EMAIL_URL: {error}") from None
    schemes = ", ".join(f"{scheme}://" for scheme in (*_SMTP_SCHEMES, *_OTHER_SCHEMES))
    raise ImproperlyConfigured(f"DOBON_EMAIL_URL must start with one of {schemes}")


def sender(text: str) -> str:
    """Return DOBON_EMAIL_FROM with its domain in ASCII, because Django would use IDNA 2003."""
    mailboxes = getaddresses([text.strip()])
    name, address = mailboxes[0] if len(mailboxes) == 1 else ("", "")
    with suppress(ValueError):  # a bare user name is left for the server to complete
        address = for_smtp(address)
    if not (address.isascii() and re.fullmatch(r"[^@\s]+(@[^@\s]+)?", address)):
        raise ImproperlyConfigured(
            "DOBON_EMAIL_FROM must be one address, such as 'Dobon <dobon@example.com>', "
            f"not {text!r}. A name with a comma needs double quotes."
        )
    return f'"{quote(name)}" <{address}>' if name else address


def _smtp_settings(scheme: str, rest: str) -> dict[str, Any]:
    parts = _SMTP_URL.match(rest)
    if not parts:
        raise ValueError(f"it must start with {scheme}://")
    host, port = _host_and_port(parts["server"])
    user, password = _user_and_password(parts["login"] or "")
    starttls, implicit_tls = _encryption(scheme, port, parts["query"] or "")
    return {
        "EMAIL_BACKEND": _SMTP_BACKEND,
        "EMAIL_HOST": host,
        "EMAIL_PORT": port or (_IMPLICIT_TLS_PORT if implicit_tls else _SMTP_PORT),
        "EMAIL_HOST_USER": user,
        "EMAIL_HOST_PASSWORD": password,
        "EMAIL_USE_TLS": starttls,
        "EMAIL_USE_SSL": implicit_tls,
        "EMAIL_TIMEOUT": 10,
    }


def _host_and_port(server: str) -> tuple[str, int | None]:
    with suppress(ValueError):  # its message could quote a part of the password
        url = urlsplit(f"//{server}")
        host, port = url.hostname or "", url.port
        if not host.isascii():
            host = idna.encode(host, uts46=True).decode()
        if re.fullmatch(r"([\w:%-]{1,63}(\.|$))+", host):
            return host, port
    raise ValueError("it needs a valid host, and a port up to 65535, as in user:password@host:587")


def _user_and_password(login: str) -> tuple[str, str]:
    user, _, password = login.partition(":")
    try:
        return unquote(user, errors="strict"), unquote(password, errors="strict")
    except UnicodeError:
        raise ValueError("write a % in the user name or password as %25") from None


def _encryption(scheme: str, port: int | None, query: str) -> tuple[bool, bool]:
    """Return whether to use STARTTLS, and whether to use implicit TLS."""
    options = {name.upper(): value for name, value in parse_qsl(query)}
    starttls = _boolean(options, "EMAIL_USE_TLS", default=scheme in ("smtp+tls", "smtps"))
    implicit_tls = _boolean(
        options, "EMAIL_USE_SSL", default=scheme == "smtp+ssl" or port == _IMPLICIT_TLS_PORT
    )
    return starttls and not implicit_tls, implicit_tls


def _boolean(options: dict[str, str], name: str, *, default: bool) -> bool:
    if name not in options:
        return default
    if options[name].lower() not in _BOOLEANS:
        raise ValueError(f"{name} must be true or false")
    return _BOOLEANS[options[name].lower()]
