"""The bot's two threads, and how they stop.

The strategy has the main thread, on which it was imported, so whatever works in the arena works
here. The network has the other, so a slow strategy does not hold it up.
"""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from threading import Thread
from typing import Any, Final

from .client.api import Refused
from .errors import BotError
from .strategy_runner import StrategyRunner

_SECONDS_TO_STOP: Final = 15
_STOP_SIGNALS: Final = (signal.SIGINT, signal.SIGTERM)
_SWITCH_SECONDS: Final = 0.0005  # how long a busy strategy may keep the GIL from the network


def run_until_stopped(bot: Coroutine[Any, Any, None], strategy: StrategyRunner) -> None:
    """Return after Ctrl-C or SIGTERM, or raise whatever ended the bot."""
    loop = asyncio.new_event_loop()
    task = loop.create_task(bot)
    task.add_done_callback(lambda _: strategy.stop())
    network = Thread(target=loop.run_until_complete, args=[asyncio.wait([task])], daemon=True)

    def interrupt(*_: object) -> None:
        # A strategy may swallow the exception. The bot still leaves, and a second signal kills it.
        loop.call_soon_threadsafe(task.cancel)
        for each in _STOP_SIGNALS:
            signal.signal(each, signal.SIG_DFL)
        raise KeyboardInterrupt

    sys.setswitchinterval(_SWITCH_SECONDS)
    for each in _STOP_SIGNALS:
        signal.signal(each, interrupt)
    with suppress(KeyboardInterrupt):
        network.start()
        strategy.serve()
    network.join(_SECONDS_TO_STOP)
    if task.done() and not task.cancelled() and (error := task.exception()):
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        raise BotError(f"The server refused: {error}") if isinstance(error, Refused) else error
