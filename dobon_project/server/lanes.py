"""Which pool of threads serves a request. Expensive work waits only for work of its own kind."""

import re
from enum import StrEnum
from typing import Final

import msgspec


class Lane(StrEnum):
    """A pool of threads. Its value is the prefix of their names."""

    ORDINARY = "web"
    LIVENESS = "liveness"
    PASSWORDS = "passwords"
    SIGN_INS = "sign_ins"  # these wait for a provider's server
    EXPORTS = "exports"
    HINTS = "hints"
    RESIGNATIONS = "resignations"  # bots may finish the round in the request


# These lanes need the GIL, so a second thread would add no speed.
CPU_BOUND: Final = frozenset({Lane.EXPORTS, Lane.HINTS, Lane.RESIGNATIONS})
RESERVED_THREADS: Final = {
    Lane.LIVENESS: 1,
    Lane.PASSWORDS: 2,
    Lane.SIGN_INS: 4,
    Lane.EXPORTS: 1,
    Lane.HINTS: 1,
    Lane.RESIGNATIONS: 1,
}

# Each pattern matches a method and a path.
_ROUTES: Final = {
    Lane.LIVENESS: r"(GET|HEAD) /healthz",
    Lane.PASSWORDS: (
        r"POST /api/v1/(accounts|login|password-reset/confirm)|POST /admin/(login|password_change)"
    ),
    Lane.SIGN_INS: r"POST /api/v1/(sign-in/.+|me/identities/[^/]+)",
    Lane.EXPORTS: r"(GET|HEAD) /api/v1/(me/export|games/[^/]+/(export|review))",
    Lane.HINTS: r"(GET|HEAD) /api/v1/games/[^/]+/hint",
    Lane.RESIGNATIONS: r"POST /api/v1/games/[^/]+/leave|DELETE /api/v1/me",
}
_ANY_ROUTE: Final = re.compile("|".join(f"(?P<{lane}>{route})" for lane, route in _ROUTES.items()))


class _Passwords(msgspec.Struct):
    password: str | None = None
    current_password: str | None = None


def lane_of(method: str, path: str, body: bytes) -> Lane:
    request = f"{method} {path.removesuffix('/')}"
    if request == "PATCH /api/v1/me" and _may_hold_a_password(body):
        return Lane.PASSWORDS
    route = _ANY_ROUTE.fullmatch(request)
    return Lane(str(route.lastgroup)) if route else Lane.ORDINARY


def _may_hold_a_password(body: bytes) -> bool:
    try:
        return msgspec.json.decode(body, type=_Passwords) != _Passwords()
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return True  # the view reads more than msgspec does, such as UTF-16
