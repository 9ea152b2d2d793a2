"""The semaphores by key that admission is built on."""

import asyncio

import pytest

from dobon_project.server.slots import Overloaded, Slots

GAME, CLIENT = {"game": 1}, {"client": 1}


async def waiting(slots, claim):
    task = asyncio.create_task(slots.acquire(claim))
    await asyncio.sleep(0)
    return task


async def granted(*tasks):
    await asyncio.sleep(0)
    return [task.done() for task in tasks]


@pytest.fixture
def slots():
    slots = Slots(max_waiting=3, max_seconds=60)
    yield slots
    assert len(slots) == 0


def test_slots_are_granted_in_the_order_of_arrival(slots):
    async def scenario():
        claim = {"client": 2}
        tasks = [await waiting(slots, claim) for _ in range(5)]
        for running in range(2, 7):
            assert await granted(*tasks) == [place < running for place in range(5)]
            slots.release(claim)

    asyncio.run(scenario())


def test_a_waiting_claim_keeps_no_slot_from_others(slots):
    async def scenario():
        await slots.acquire(CLIENT)
        both, only_game = await waiting(slots, GAME | CLIENT), await waiting(slots, GAME)
        assert await granted(both, only_game) == [False, True]
        slots.release(CLIENT)
        assert await granted(both) == [False]
        slots.release(GAME)
        assert await granted(both) == [True]
        slots.release(GAME | CLIENT)

    asyncio.run(scenario())


def test_a_full_queue_refuses_at_once(slots):
    async def scenario():
        tasks = [await waiting(slots, GAME) for _ in range(4)]
        with pytest.raises(Overloaded):
            await slots.acquire(GAME)
        for task in tasks:
            await task
            slots.release(GAME)

    asyncio.run(scenario())


def test_a_long_wait_is_given_up():
    async def scenario():
        await slots.acquire(GAME)
        with pytest.raises(Overloaded):
            await slots.acquire(GAME | CLIENT)
        slots.release(GAME)

    slots = Slots(max_waiting=3, max_seconds=0)
    asyncio.run(scenario())
    assert len(slots) == 0


@pytest.mark.parametrize("already_granted", [False, True])
def test_a_cancelled_claim_passes_its_slot_on(slots, already_granted):
    async def scenario():
        await slots.acquire(GAME)
        cancelled, following = await waiting(slots, GAME), await waiting(slots, GAME)
        if already_granted:
            slots.release(GAME)
        cancelled.cancel()
        if not already_granted:
            slots.release(GAME)
        await asyncio.wait_for(following, 60)
        assert cancelled.cancelled()
        slots.release(GAME)

    asyncio.run(scenario())
