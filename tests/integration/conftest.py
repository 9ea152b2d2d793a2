from random import Random
from types import SimpleNamespace

import pytest

from games.referee import Referee
from tests.support.identity_provider import identity_provider


@pytest.fixture(autouse=True)
def seeded_games(request, monkeypatch):
    """Seeds deals, seating and bots by the test's name, so that no test fails by chance."""
    rng = Random(request.node.name)
    secrets = SimpleNamespace(
        token_hex=lambda size: rng.randbytes(size).hex(), SystemRandom=lambda: rng
    )
    monkeypatch.setattr("games.referee.secrets", secrets)
    monkeypatch.setattr("games.services.lobby.matchmaking.secrets", secrets)
    monkeypatch.setitem(Referee.__init__.__kwdefaults__, "rng", rng)


@pytest.fixture(scope="session")
def running_provider():
    with identity_provider() as provider:
        yield provider


@pytest.fixture
def provider(running_provider, settings):
    """A mock OpenID Connect provider, which the server knows as `google`."""
    running_provider.reset()
    settings.OIDC_PROVIDERS = [running_provider.settings()]
    return running_provider
