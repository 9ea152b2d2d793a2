"""Finds games for the bot, by invitation and in the queue, up to its limit."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final, NoReturn
from urllib.parse import quote

from .client.api import Api, Json, Refused
from .errors import BotError
from .matchmaking import QueueRequest
from .open_games import OpenGames
from .player import ORDERS, label
from .stalled_tables import StalledTables
from .strategy_runner import StrategyRunner

_POLL_SECONDS: Final = 5
_CATCH_UP_SECONDS: Final = 30  # no notification says that a live game's seat has gone away

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """Which games the bot takes. `settings` holds the `ruleset`, `pace` and `players` asked for."""

    accept_all: bool = False
    accept_from: tuple[str, ...] = ()
    queue: bool = False
    bots_after_seconds: int | None = None
    settings: Json = field(default_factory=dict)
    max_games: int = 10

    @property
    def invitations(self) -> bool:
        return self.accept_all or bool(self.accept_from)


class Lobby:
    """One task takes every seat, so that invitations and the queue cannot both take the last."""

    def __init__(
        self, api: Api, strategy: StrategyRunner, wanted: Wanted, tasks: asyncio.TaskGroup
    ) -> None:
        self._api, self._wanted = api, wanted
        self._changed = asyncio.Event()
        self._catch_up_at = 0.0
        self._inviters: set[str] = set()
        self._stalled = StalledTables(api)
        self._put_off: set[str] = set()
        self.games = OpenGames(api, strategy, tasks, on_close=self.wake)
        criteria = wanted.settings | {"bots_after_seconds": wanted.bots_after_seconds}
        self.queue = QueueRequest(api, criteria)

    def wake(self) -> None:
        self._changed.set()

    def catch_up(self) -> None:
        """Look for everything that the bot may have missed."""
        self._catch_up_at = 0
        self.wake()

    async def run(self) -> NoReturn:
        self._inviters = {await self._id_of(name) for name in self._wanted.accept_from}
        await self._changed.wait()  # the stream opens first, so that nothing falls in between
        while True:
            is_news = self._changed.is_set()
            self._changed.clear()
            if time.monotonic() >= self._catch_up_at:
                self._catch_up_at, is_news = time.monotonic() + _CATCH_UP_SECONDS, True
                await self._check_games()
            self._play(await self.queue.poll())
            if is_news and self._wanted.invitations:
                await self._answer_invitations()
            if not self._free_places:
                self._play(await self.queue.leave())
            elif self._wanted.queue and not self.queue.is_waiting:
                self._play(await self.queue.enter())
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await self._changed.wait()

    async def _check_games(self) -> None:
        views = await self.games.catch_up()
        self._stalled.note([view for view in views if view["status"] == "waiting"])
        if not self._free_places and (self._wanted.queue or self._wanted.invitations):
            for game in await self._stalled.leave():
                self.games.wake(game)

    @property
    def _free_places(self) -> int:
        return max(self._wanted.max_games - len(self.games), 0)

    def _play(self, game: str | None) -> None:
        if game:
            self.games.wake(game)

    async def _id_of(self, name: str) -> str:
        try:
            return str((await self._api.get(f"/players/{quote(name, safe='')}"))["id"])
        except Refused:
            raise BotError(f"--accept-from: the server has no player named {name}.") from None

    async def _answer_invitations(self) -> None:
        """Answer the oldest first. One that the bot has no room for waits until it has."""
        for invitation in reversed(await self._api.get_all("/me/invitations")):
            game, inviter = invitation["game"]["id"], invitation["invited_by"]["username"]
            try:
                if objection := self._objection_to(invitation):
                    await self._api.send("DELETE", f"/me/invitations/{game}")
                    logger.info("%s Declined %s's invitation: %s.", label(game), inviter, objection)
                elif await self._accept(game):
                    logger.info("%s Accepted %s's invitation.", label(game), inviter)
                elif game not in self._put_off:
                    self._put_off.add(game)
                    logger.info("%s %s's invitation waits for room.", label(game), inviter)
            except Refused as refusal:
                logger.info("%s Cannot answer %s's invitation: %s", label(game), inviter, refusal)

    def _objection_to(self, invitation: Json) -> str | None:
        if not self._wanted.accept_all and invitation["invited_by"]["id"] not in self._inviters:
            return "not in --accept-from"
        for name, value in self._wanted.settings.items():
            if invitation["game"][name] != value:
                return f"--{name} is {value}"
        return None

    async def _accept(self, game: str) -> bool:
        if self._free_places == 1:  # the queue could otherwise fill the same place
            self._play(await self.queue.leave())
        if not self._free_places:
            return False
        await self._api.post(f"/games/{game}/join", {"orders": ORDERS})
        self._play(game)
        return True
