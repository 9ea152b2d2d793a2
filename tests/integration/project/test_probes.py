import pytest
from django import test


@pytest.mark.parametrize(("path", "status"), [("/healthz", 200), ("/metrics", 401), ("/", 400)])
def test_probes_come_by_plain_http_and_by_address(settings, path, status):
    settings.ALLOWED_HOSTS, settings.METRICS_TOKEN = ["dobon.example"], "sesame"
    assert test.Client().get(path, headers={"Host": "10.0.0.7:8000"}).status_code == status
