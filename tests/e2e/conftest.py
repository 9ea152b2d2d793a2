from pathlib import Path

import pytest

from tests.support.service import fresh_service

E2E = Path(__file__).parent
USING_THE_SHARED_SERVICE = (E2E / "browser", E2E / "server")


@pytest.fixture(scope="package")
def service(tmp_path_factory):
    """One running service, shared by the tests that leave it running. It is slow to start."""
    mail = tmp_path_factory.mktemp("mail")
    settings = {"DOBON_WEBHOOK_NETWORKS": "127.0.0.1", "DOBON_EMAIL_URL": f"filemail:///{mail}"}
    with fresh_service(**settings) as service:
        service.mail_folder = mail
        yield service.start()


def pytest_itemcollected(item):
    """Keeps a file's tests in one process, so that its browser or its service starts once."""
    item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}.{item.path.stem}"))


def pytest_collection_modifyitems(items):
    """Runs the folders that share `service` last, as even an idle service takes CPU from a test.

    Their files are mixed by name, because server tests mostly wait and browser tests mostly work.
    """
    places = [place for place, item in enumerate(items) if item.path.is_relative_to(E2E)]
    ours = [items[place] for place in places]
    ours.sort(key=lambda item: (item.path.parent in USING_THE_SHARED_SERVICE, item.path.name))
    for place, item in zip(places, ours, strict=True):
        items[place] = item
