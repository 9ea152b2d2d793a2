import re
from datetime import timedelta
from pathlib import Path

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured

from dobon_project.core.api.rate_limiting.limit_settings import Quota, quota_in_force
from dobon_project.ops.quotas import default_quotas

API_DOC = Path(__file__).parents[3] / "docs" / "api.md"
HOUR = timedelta(hours=1)


@pytest.fixture
def start_with(settings):
    """Starts the project as every command and server does, and returns the quotas in force."""

    def start(text):
        settings.THROTTLE, settings.LIMITS = True, text.split(",")
        apps.get_app_config("dobon_project").ready()
        return {name: quota_in_force(name, quota) for name, quota in default_quotas().items()}

    return start


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("", {}),
        ("guest=200/hour", {"guest": Quota(200, HOUR)}),
        (" Guest = 200 / Hours , ,", {"guest": Quota(200, HOUR)}),
        ("ｇｕｅｓｔ＝２００／ｈｏｕｒ", {"guest": Quota(200, HOUR)}),
        ("SIGN_UP=7 per day", {"sign-up": Quota(7, 24 * HOUR)}),
        ("hint=5/s,mail=5/30min", {"hint": Quota(5, HOUR / 3600), "mail": Quota(5, HOUR / 2)}),
        ("hint=OFF,games=off,streams=3", {"hint": None, "games": None, "streams": Quota(3)}),
    ],
)
def test_an_entry_changes_its_own_limit_and_no_other(start_with, text, changed):
    assert start_with(text) == default_quotas() | changed


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("guests=200/hour", "no limit is named 'guests'. The names are account, "),
        ("guests=off", "no limit is named 'guests'"),
        ("guest", "'guest' is not a name and a value"),
        ("account=1,200/minute", "'200/minute' is not a name and a value"),
        ("guest=", "guest must be a rate such as 200/hour, a count or off, not ''"),
        ("guest=-1/hour", "guest must be a rate"),
        ("guest=1.5/hour", "guest must be a rate"),
        ("guest=5/0 hours", "guest must be a rate"),
        ("guest=5/hour;hint=off", "not '5/hour;hint=off'"),
        ("guest=0/hour", "guest must be from 1 to 1000000000, or off, not 0"),
        ("guest=10000000000/hour", "guest must be from 1 to"),
        ("guest=5/month", "the period of guest must be second, minute, hour or day, not 'month'"),
        ("guest=200", "guest is a rate and needs a period"),
        ("games=5/hour", "games is a count and takes no period"),
        ("hint=off,Hint=5/hour", "hint is given twice"),
    ],
)
def test_a_bad_entry_stops_the_start_and_is_named(start_with, text, cause):
    with pytest.raises(ImproperlyConfigured, match=f"^DOBON_LIMITS: .*{re.escape(cause)}"):
        start_with(text)


def test_the_manual_gives_every_limit_and_its_default(start_with):
    section = API_DOC.read_text().partition("\n## Limits\n")[2].partition("\n#")[0]
    rows = re.findall(r"^\| `([a-z-]+)` \| ([^|]+) \|", section, re.MULTILINE)
    assert {name for name, _default in rows} == default_quotas().keys()
    assert start_with(",".join(map("=".join, rows))) == default_quotas()
