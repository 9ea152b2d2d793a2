"""Notes when each move arrives and whether it fails, so that our delays time nobody out."""

import re
from http import HTTPStatus
from typing import Final

from dobon_project.core import timestamps
from dobon_project.core.asgi import ID_PATTERN, RECEIVED_AT_KEY, AsgiScope
from games.services.timers.unserved_moves import ReceivedMove, UnservedMoves

from .wsgi_bridge import BufferedResponse, WsgiBridge

_MOVES_PATH: Final = re.compile(rf"/api/v1/games/({ID_PATTERN})/moves/?$")


class MoveTrackingBridge(WsgiBridge):
    """A move counts as received once its whole body is, so a slow sender gains no time."""

    def __init__(self, threads: int, moves: UnservedMoves) -> None:
        super().__init__(threads)
        self._moves = moves

    async def handle(self, scope: AsgiScope, body: bytes) -> BufferedResponse:
        if (move := _received_move(scope)) is None:
            return await super().handle(scope, body)
        scope[RECEIVED_AT_KEY], failed = move.received_at, True
        self._moves.begin(move)
        try:
            response = await super().handle(scope, body)
            failed = response.status >= HTTPStatus.INTERNAL_SERVER_ERROR
            return response
        finally:
            self._moves.end(move, failed=failed)


def _received_move(scope: AsgiScope) -> ReceivedMove | None:
    if scope["method"] == "POST" and (path := _MOVES_PATH.search(scope["path"])):
        for name, value in scope["headers"]:
            if name == b"authorization" and (words := value.decode("latin1").split()):
                return ReceivedMove(path[1], words[-1], timestamps.now())
    return None
