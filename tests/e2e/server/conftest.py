import pytest

from tests.support.service import fresh_service


@pytest.fixture(scope="package")
def service():
    """One running service for the tests that leave it running."""
    with fresh_service(DOBON_WEBHOOK_NETWORKS="127.0.0.1") as service:
        yield service.start()
