"""Plays the bot's seat in one game."""

import logging
from collections.abc import Collection
from datetime import datetime
from random import Random
from typing import Final

import msgspec

from games.arena.strategies import StrategyError
from games.rules.moves import CLAIM, COUNTER, READY, Move

from .client.api import Api, Json, Refused
from .positions import RoundEvents, legal_moves, position_from
from .strategy_runner import StrategyRunner

# With these standing orders a server asks the strategy just what the arena asks it.
ORDERS: Final = {"reach": "auto", "claims": "ask", "forced": "ask"}

_SECONDS_TO_SEND: Final = 1.5  # kept back from the strategy, for the move to reach the server
_LEAST_SECONDS: Final = 0.5  # a deadline that has passed in an outage will be restarted
_SECONDS_WITH_NO_DEADLINE: Final = 3600

logger = logging.getLogger(__name__)


def label(game: str) -> str:
    """How a game is named in the log."""
    return f"[{game[:8]}]"


def is_open(view: Json) -> bool:
    """Whether the bot has a seat to play in this game, now or once it starts."""
    return bool(view["you"]) and not view["outcome"] and _own_seat(view)["status"] != "resigned"


def needs_attention(view: Json) -> bool:
    return not is_open(view) or _must_rejoin(view) or bool(view["you"]["legal"])


class Player:
    def __init__(self, api: Api, strategy: StrategyRunner, game: str) -> None:
        self._api, self._strategy, self._game = api, strategy, game
        self._path, self._label = f"/games/{game}", label(game)
        self._round, self._rng = RoundEvents(), Random()
        self._has_started = False

    async def play(self) -> Json:
        """Do all that the game is waiting for, and return the latest view."""
        view, tried = await self._fetch(), None
        # A request that changed nothing is not sent again until the next call.
        while is_open(view) and (state := (view["seq"], _must_rejoin(view))) != tried:
            tried = state
            try:
                view = await self._act(view)
            except Refused as refusal:
                logger.warning("%s The server refused: %s", self._label, refusal)
            else:
                if not needs_attention(view):
                    break
            view = await self._fetch()
        return view

    async def _fetch(self) -> Json:
        while True:
            update = await self._api.get(f"{self._path}/events", after=self._round.seq)
            self._round.read(update["events"])
            if not update["more"]:
                break
        view: Json = update["game"]
        if view["status"] == "playing" and is_open(view) and not self._has_started:
            self._has_started = True
            logger.info("%s Playing %s against %s.", self._label, view["ruleset"], _opponents(view))
        return view

    async def _act(self, view: Json) -> Json:
        if _must_rejoin(view):
            if _own_seat(view)["status"] == "away":
                logger.info("%s The seat was away. Taking it back.", self._label)
            return await self._api.post(f"{self._path}/join", {"orders": ORDERS})
        if not (moves := legal_moves(view)):
            if view["you"]["legal"] and view["you"]["seat"] in view["prompt"]["waiting_on"]:
                logger.warning("%s This prompt needs a newer dobon. Leaving it.", self._label)
            return view
        move = READY if READY in moves else await self._choose(view) or _safe_move(moves)
        logger.debug("%s %s", self._label, " ".join(filter(None, msgspec.structs.astuple(move))))
        return await self._api.post(f"{self._path}/moves", moves[move])

    async def _choose(self, view: Json) -> Move | None:
        """The strategy's move, or None if there is none, in which case the log says why."""
        seconds = _seconds_to_choose(view)
        try:
            position = position_from(view, self._round)
            return await self._strategy.choose(position, self._rng, self._game, seconds)
        except msgspec.ValidationError as error:
            cause = f"This game needs a newer dobon: {error}."
        except TimeoutError:
            cause = f"Strategy {self._strategy.name} gave no move in {seconds:.1f} s."
        except StrategyError as error:
            cause = str(error)
        logger.warning("%s Making a safe move. %s", self._label, cause)
        return None


def describe_end(view: Json) -> str:
    if not view["you"] or not view["outcome"]:
        return "No longer in this game."
    if view["status"] != "finished":
        return f"The game was {view['status']}."
    place = view["outcome"]["places"][view["you"]["seat"]]
    return f"Finished in place {place} of {view['players']}, with {_own_seat(view)['score']:+}."


def _safe_move(moves: Collection[Move]) -> Move:
    """A call or a counter if there is one. Otherwise the first move, as plays come before draws."""
    return min(moves, key=lambda move: move not in (CLAIM, COUNTER))


def _seconds_to_choose(view: Json) -> float:
    if not (deadline := view["prompt"]["deadline"]):
        return _SECONDS_WITH_NO_DEADLINE
    left = datetime.fromisoformat(deadline) - datetime.fromisoformat(view["now"])
    return max(left.total_seconds() - _SECONDS_TO_SEND, _LEAST_SECONDS)


def _must_rejoin(view: Json) -> bool:
    """Whether the seat is away or has other orders. Joining again corrects both."""
    has_orders = ORDERS.items() <= view["you"]["orders"].items()
    return _own_seat(view)["status"] == "away" or not has_orders


def _own_seat(view: Json) -> Json:
    seats: list[Json] = view["seats"]
    return next(seat for seat in seats if seat["seat"] == view["you"]["seat"])


def _opponents(view: Json) -> str:
    others = (seat for seat in view["seats"] if seat["seat"] != view["you"]["seat"])
    return ", ".join(
        seat["player"]["username"] if seat["player"] else f"{seat['bot_level']} (bot)"
        for seat in others
    )
