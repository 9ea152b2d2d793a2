import re
import secrets
from ipaddress import ip_network

import pytest
from django import test

from dobon_project.checks import check_deployment
from tests.support.service import ROOT, fresh_service


def test_the_documented_settings_pass_the_deployment_check():
    manual = (ROOT / "docs/running.md").read_text()
    documented = dict(re.findall(r"^export (DOBON_\w+)=(\S+)", manual, re.MULTILINE))
    documented |= {"DOBON_SECRET_KEY": secrets.token_hex(32), "DOBON_THROTTLE": "on"}
    with fresh_service(**documented) as service:
        finished = service.run("check", "--deploy", "--fail-level=WARNING")
    assert finished.stdout == "System check identified no issues (3 silenced).\n", finished.stderr


def test_the_defaults_do_not_pass_for_a_deployment(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    assert [warning.id[-1] for warning in check_deployment()] == list("12345")
    settings.TRUSTED_PROXIES, settings.THROTTLE = [ip_network("10.0.0.1")], True
    assert [warning.id[-1] for warning in check_deployment()] == list("125")


@pytest.mark.parametrize(("path", "status"), [("/healthz", 200), ("/metrics", 401), ("/", 400)])
def test_probes_come_by_plain_http_and_by_address(settings, path, status):
    settings.ALLOWED_HOSTS, settings.METRICS_TOKEN = ["dobon.example"], "sesame"
    assert test.Client().get(path, headers={"Host": "10.0.0.7:8000"}).status_code == status
