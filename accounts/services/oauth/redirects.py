"""Which redirect URIs an app may register, and which requested one matches them (RFC 8252)."""

import re
from typing import Final
from urllib.parse import urlsplit

# A native app listens on whichever port is free, so the port of a loopback URI may differ.
_LOOPBACK: Final = re.compile(
    r"(http://(?:127\.0\.0\.1|\[::1\]|localhost))(?::[0-9]{1,5})?(?=[/?]|$)"
)
# These are the characters of RFC 3986, without those of a fragment or a wildcard.
_URI: Final = re.compile(r"[\w.~:/?\[\]@!$&'()+,;=%-]+", re.ASCII)


def is_allowed(uri: str) -> bool:
    """Allow https, http on loopback, and a private scheme that is a reversed domain name."""
    try:
        parts = urlsplit(uri)
        is_web = parts.scheme == "https" and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    # `app.example:8080/cb` has lost its `https://`, and would pass for a scheme.
    is_private_scheme = "." in parts.scheme and not parts.path.partition("/")[0].isdigit()
    is_native = bool(_LOOPBACK.match(uri)) or is_private_scheme
    return (is_web or is_native) and bool(_URI.fullmatch(uri)) and "@" not in parts.netloc


def matches(requested: str, registered: str) -> bool:
    return _without_loopback_port(requested) == _without_loopback_port(registered)


def web_host(uri: str) -> str | None:
    """Return the site that the URI leads to, or None if it leads to an app on the device."""
    parts = urlsplit(uri)
    return parts.hostname if parts.scheme == "https" else None


def _without_loopback_port(uri: str) -> str:
    loopback = _LOOPBACK.match(uri)
    return loopback[1] + uri[loopback.end() :] if loopback else uri
