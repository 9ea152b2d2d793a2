"""The access log. It writes to stderr directly, as `logging` would cost several times as much."""

import asyncio
import select
import sys
from contextlib import suppress
from datetime import UTC, datetime
from typing import Final

import msgspec

from .context import PROCESS_NAME, LogContext

_FLUSH_SECONDS: Final = 0.1


class _Line(msgspec.Struct, omit_defaults=True):
    time: datetime
    level: str
    logger: str
    process: str
    message: str
    request_id: str | None
    route: str | None
    method: str
    status: int
    ms: float
    client: str | None = None
    game_id: str | None = None

    def as_text(self) -> bytes:
        game = f" game_id={self.game_id}" if self.game_id else ""
        time = self.time.strftime("%Y-%m-%d %H:%M:%S,%f")[:-3]
        return (
            f"{time} INFO {self.logger}: {self.method} {self.route} {self.status} {self.ms} ms "
            f"client={self.client} request_id={self.request_id}{game}"
        ).encode(errors="replace")


class AccessLog:
    """Buffers lines and writes them every 100 ms. Use it only from the event loop's thread."""

    def __init__(self, *, as_json: bool) -> None:
        self._encode = msgspec.json.encode if as_json else _Line.as_text
        self._waiting: list[bytes] = []

    def add(
        self, context: LogContext, method: str, status: int, seconds: float, client: str | None
    ) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_later(_FLUSH_SECONDS, self.flush)
        line = _Line(
            time=datetime.now(UTC),
            level="info",
            logger="access",
            process=PROCESS_NAME,
            message="request",
            request_id=context.request_id,
            route=context.route,
            method=method,
            status=status,
            ms=int(seconds * 10_000) / 10,
            client=client,
            game_id=context.game_id,
        )
        self._waiting.append(self._encode(line) + b"\n")

    def flush(self) -> None:
        """Write in chunks that a pipe takes atomically, so that processes' lines never mix."""
        lines, self._waiting, piece = self._waiting, [], b""
        for line in lines:
            if len(piece) + len(line) > select.PIPE_BUF:
                _write(piece)
                piece = b""
            piece += line
        _write(piece)


def _write(piece: bytes) -> None:
    with suppress(OSError):  # a full disk or a closed pipe must not stop the games
        sys.stderr.buffer.write(piece)
        sys.stderr.buffer.flush()
