"""Reads DOBON_LIMITS, with which an operator changes or lifts single limits."""

import re
from collections.abc import Mapping
from datetime import timedelta
from functools import cache
from typing import Final, NamedTuple

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from dobon_project.core.api.text import normalize_text

_LARGEST_NUMBER: Final = 10**9
# A count such as `50`, or a rate such as `200/hour`, `200 per hour` or `300/10 minutes`.
_VALUE: Final = re.compile(
    r"(?P<number>[0-9]{1,20})(\s*(/|per\b)\s*(?P<multiple>[1-9][0-9]{0,3})?\s*(?P<unit>[a-z]+))?"
)
_PERIODS: Final = {
    word: period
    for words, period in (
        ("s sec secs second seconds", timedelta(seconds=1)),
        ("m min mins minute minutes", timedelta(minutes=1)),
        ("h hr hrs hour hours", timedelta(hours=1)),
        ("d day days", timedelta(days=1)),
    )
    for word in words.split()
}


class Quota(NamedTuple):
    """How much a limit allows: `number` in each `period`, or at one time if there is no period."""

    number: int
    period: timedelta | None = None


def quota_in_force(name: str, default: Quota) -> Quota | None:
    """Return the quota of the limit `name` after the operator's changes, or None if it is off."""
    if not settings.THROTTLE:
        return None
    return _parse(*settings.LIMITS).get(name, default)


def check_limit_settings(defaults: Mapping[str, Quota]) -> None:
    """Raise ImproperlyConfigured unless each entry suits one of the limits in `defaults`."""
    for name, quota in _parse(*settings.LIMITS).items():
        if name not in defaults:
            raise _error(f"no limit is named {name!r}. The names are {', '.join(sorted(defaults))}")
        if quota and quota.period and not defaults[name].period:
            raise _error(f"{name} is a count and takes no period, as in {name}={quota.number}")
        if quota and not quota.period and defaults[name].period:
            raise _error(f"{name} is a rate and needs a period, as in {name}={quota.number}/minute")


@cache
def _parse(*entries: str) -> dict[str, Quota | None]:
    quotas: dict[str, Quota | None] = {}
    for entry in filter(None, map(normalize_text, entries)):
        name, equals, value = (part.strip() for part in entry.lower().partition("="))
        name = name.replace("_", "-")
        if not name or not equals:
            raise _error(f"{entry!r} is not a name and a value, such as guest=200/hour")
        if name in quotas:
            raise _error(f"{name} is given twice")
        quotas[name] = None if value == "off" else _parse_quota(name, value)
    return quotas


def _parse_quota(name: str, value: str) -> Quota:
    match = _VALUE.fullmatch(value)
    if not match:
        raise _error(f"{name} must be a rate such as 200/hour, a count or off, not {value!r}")
    number, unit = int(match["number"]), match["unit"]
    if not 1 <= number <= _LARGEST_NUMBER:
        raise _error(f"{name} must be from 1 to {_LARGEST_NUMBER}, or off, not {number}")
    if unit and unit not in _PERIODS:
        raise _error(f"the period of {name} must be second, minute, hour or day, not {unit!r}")
    return Quota(number, int(match["multiple"] or 1) * _PERIODS[unit] if unit else None)


def _error(cause: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"DOBON_LIMITS: {cause}")
