"""The games in which the bot has a seat, each played by a task of its own."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable

from .client.api import Api, Json, Refused
from .errors import BotError
from .player import Player, describe_end, is_open, label, needs_attention
from .strategy_runner import StrategyRunner

logger = logging.getLogger(__name__)


class OpenGames:
    def __init__(
        self,
        api: Api,
        strategy: StrategyRunner,
        tasks: asyncio.TaskGroup,
        on_close: Callable[[], None],
    ) -> None:
        self._api, self._strategy, self._tasks, self._on_close = api, strategy, tasks, on_close
        self._changed: dict[str, asyncio.Event] = {}
        # A game's last notifications can arrive after the reply to the move that ended it.
        self._ended: deque[str] = deque(maxlen=1000)

    def __len__(self) -> int:
        return len(self._changed)

    def wake(self, game: str) -> None:
        """Have the game's task look at it again, or start a task if the game is new."""
        if game in self._ended:
            return
        if game not in self._changed:
            self._changed[game] = asyncio.Event()
            self._tasks.create_task(self._play(game))
        self._changed[game].set()

    async def catch_up(self) -> list[Json]:
        """Wake the games that are new, have closed, or are waiting for the bot. Return them all."""
        # In this order, a game that starts between the two requests is in one of the lists.
        views = await self._api.get_all("/me/games", status="waiting")
        views += await self._api.get_all("/me/games", status="playing")
        listed = {view["id"]: view for view in views if is_open(view)}
        idle = {game for game in self._changed if game in listed}
        idle -= {game for game, view in listed.items() if needs_attention(view)}
        for game in listed | self._changed:
            if game not in idle:
                self.wake(game)
        return list(listed.values())

    async def _play(self, game: str) -> None:
        player, changed = Player(self._api, self._strategy, game), self._changed[game]
        while await changed.wait():
            changed.clear()
            try:
                view = await player.play()
            except Refused as refusal:
                logger.info("%s No longer in this game: %s", label(game), refusal)
                break
            except BotError:
                raise
            except Exception:  # one game's fault must not end the others
                logger.exception("%s Cannot play this game for now.", label(game))
                continue
            if not is_open(view):
                logger.info("%s %s", label(game), describe_end(view))
                if view["outcome"]:
                    self._ended.append(game)
                break
        del self._changed[game]
        self._on_close()
