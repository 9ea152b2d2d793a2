"""The bot's request in the matchmaking queue."""

import logging
from typing import Final

from .client.api import Api, Json, Refused
from .player import ORDERS

_LAPSES_AFTER_SECONDS: Final = 30  # so that a bot that was killed is not matched days later

logger = logging.getLogger(__name__)


class QueueRequest:
    """Each method that returns an id returns that of a game for which the bot was matched."""

    def __init__(self, api: Api, criteria: Json) -> None:
        self._api = api
        self._body = criteria | {"orders": ORDERS, "lapses_after_seconds": _LAPSES_AFTER_SECONDS}
        self._last_refusal = ""
        self.is_waiting = False

    async def enter(self) -> str | None:
        self.is_waiting = True  # first, so that a bot that is stopped meanwhile still leaves
        try:
            status = await self._api.post("/queue", self._body)
        except Refused as refusal:
            self.is_waiting = refusal.code == "already_queued"
            if not self.is_waiting and refusal.code != self._last_refusal:
                logger.warning("Cannot queue for now: %s", refusal)
            self._last_refusal = refusal.code
            return None
        self._last_refusal = ""
        logger.info("Waiting in the queue.")
        return self._read(status)

    async def poll(self) -> str | None:
        return self._read(await self._api.get("/queue")) if self.is_waiting else None

    async def leave(self) -> str | None:
        if not self.is_waiting:
            return None
        status = await self._api.send("DELETE", "/queue")
        logger.info("Left the queue.")
        return self._read(status)

    def _read(self, status: Json) -> str | None:
        self.is_waiting = status["status"] == "waiting"
        game: str | None = status["game"]
        return game
