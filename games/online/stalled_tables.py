"""Leaves tables that are not going to start, as each takes up one of the bot's games."""

import logging
import time
from contextlib import suppress
from typing import Final

from .client.api import Api, Json, Refused
from .player import label

_LIVE_WAIT_SECONDS: Final = 600
_OTHER_WAIT_SECONDS: Final = 2 * 86_400

logger = logging.getLogger(__name__)


class StalledTables:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._first_seen: dict[str, float] = {}
        self._stalled: list[str] = []

    def note(self, waiting: list[Json]) -> None:
        """Take the views of all the tables at which the bot is waiting."""
        now = time.monotonic()
        self._first_seen = {view["id"]: self._first_seen.get(view["id"], now) for view in waiting}
        self._stalled = [
            view["id"] for view in waiting if _is_stalled(view, now - self._first_seen[view["id"]])
        ]

    async def leave(self) -> list[str]:
        """Leave those that have stalled, and return their ids."""
        stalled, self._stalled = self._stalled, []
        for game in stalled:
            with suppress(Refused):  # it has started after all
                await self._api.post(f"/games/{game}/leave", {"resign": False})
                logger.info("%s Left a table that was not starting, to make room.", label(game))
        return stalled


def _is_stalled(view: Json, seconds: float) -> bool:
    is_deserted = not view.get("host") and sum(bool(seat["player"]) for seat in view["seats"]) == 1
    limit = _LIVE_WAIT_SECONDS if view["pace"] == "live" else _OTHER_WAIT_SECONDS
    return is_deserted or seconds > limit
