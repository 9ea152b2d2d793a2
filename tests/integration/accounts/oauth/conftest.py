import pytest

from tests.support.oauth import App


@pytest.fixture
def app(ben):
    return App(ben)
