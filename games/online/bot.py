"""The bot's life on the event loop: it signs in, plays until it is cancelled, and leaves."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import Final

import httpx

from .client.address import check_server
from .client.api import Api, Refused
from .client.retry import TIMEOUT_SECONDS, raise_if_busy
from .errors import BotError
from .lobby import Lobby, Wanted
from .sign_in import SignIn
from .strategy_runner import StrategyRunner
from .stream import follow_notifications

_SECONDS_TO_LEAVE: Final = 5
_ABOUT_A_SEAT: Final = {
    "game_started",
    "your_move",
    "marked_away",
    "game_ended",
    "removed_from_game",
}

logger = logging.getLogger(__name__)


async def run_bot(server: str, sign_in: SignIn, strategy: StrategyRunner, wanted: Wanted) -> None:
    async with httpx.AsyncClient(
        timeout=TIMEOUT_SECONDS,
        headers={"User-Agent": f"dobon-bot/{version('dobon')}"},
        event_hooks={"response": [raise_if_busy]},
    ) as http:
        await check_server(http, server)
        async with sign_in(http, server) as credentials:
            await play(Api(http, server, credentials), strategy, wanted)


async def play(api: Api, strategy: StrategyRunner, wanted: Wanted) -> None:
    account = await api.get("/me")
    await api.send("PATCH", "/me/orders", json={})  # this changes nothing, but needs `play`
    logger.info("Signed in as %s, to play %s.", account["username"], strategy.name)
    if not account["bot"]:
        logger.warning("This is not a bot account, so opponents will take it for a person.")
    if not (wanted.invitations or wanted.queue):
        logger.warning("Without --accept-all, --accept-from or --queue, it takes no new games.")
    tasks = asyncio.TaskGroup()
    lobby = Lobby(api, strategy, wanted, tasks)
    try:
        async with tasks:
            tasks.create_task(lobby.run())
            tasks.create_task(follow_notifications(api, lobby.catch_up, partial(_route, lobby)))
    finally:
        await _leave(lobby)


def _route(lobby: Lobby, kind: str, game: str) -> None:
    if kind in _ABOUT_A_SEAT:
        lobby.games.wake(game)
    if kind in ("invited", "game_started"):
        lobby.wake()


async def _leave(lobby: Lobby) -> None:
    """Leave the queue. The seats are kept, so that the next run plays on."""
    with suppress(TimeoutError, BotError, Refused):  # the request then lapses by itself
        async with asyncio.timeout(_SECONDS_TO_LEAVE):
            if game := await lobby.queue.leave():
                logger.warning("The queue had already started game %s.", game)
    if lobby.games:
        logger.info("Games still open: %d. The next run plays on.", len(lobby.games))
