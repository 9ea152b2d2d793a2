import pytest
from django import test


@pytest.mark.parametrize(("path", "status"), [("/healthz", 200), ("/metrics", 401), ("/", 400)])
def test_only_health_probes_and_metrics_may_be_requested_by_ip_address(settings, path, status):
    settings.ALLOWED_HOSTS, settings.METRICS_TOKEN = ["dobon.example"], "sesame"
    assert test.Client().get(path, headers={"Host": "10.0.0.7:8000"}).status_code == status
