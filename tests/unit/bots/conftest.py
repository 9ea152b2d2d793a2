import asyncio

import pytest


@pytest.fixture
def sleeps(monkeypatch):
    """Makes `asyncio.sleep` return at once, and lists the seconds that it was given."""
    asked, real_sleep = [], asyncio.sleep

    async def sleep(seconds):
        asked.append(seconds)
        await real_sleep(0)

    monkeypatch.setattr("asyncio.sleep", sleep)
    return asked
