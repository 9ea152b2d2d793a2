from ipaddress import ip_network

import pytest

from tests.support.receiver import receiving


@pytest.fixture
def receiver(settings):
    settings.WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    with receiving() as receiver:
        yield receiver
