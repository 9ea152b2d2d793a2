"""uvicorn's HTTP/1.1 protocol, with what it needs for ordinary clients and for streams."""

import asyncio
import re
from string import punctuation
from typing import Final
from urllib.parse import quote

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from dobon_project.core.api.exception_handlers import problem_response
from dobon_project.core.api.problems import MALFORMED, Problem
from dobon_project.core.asgi import AsgiMessage

STALL_SECONDS: Final = 10
HALF_CLOSE_SECONDS: Final = 5

_METHOD_AND_TARGET: Final = re.compile(rb"\A[A-Z]+ \S+")


class _DropStalledClients(HttpToolsProtocol):
    """Drops a client that has stopped reading. It can resume from its last event."""

    _stalled: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._expect_progress(float("inf"))

    def _expect_progress(self, unsent_before: float) -> None:
        unsent = self.transport.get_write_buffer_size()
        if unsent >= unsent_before:
            self.transport.abort()
        else:
            self._stalled = self.loop.call_later(STALL_SECONDS, self._expect_progress, unsent)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()


class HttpProtocol(_DropStalledClients):
    """Declines every upgrade, and answers what it cannot read with a problem."""

    _in_request = False  # part of a request has arrived, and its end has not
    _whole: RequestResponseCycle | None = None  # the last request that arrived whole
    _is_new = False  # it ended in the data that is being parsed, so it has not started

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # uvicorn's parser discards whatever follows a connection's last request, so a body that was
        # sent with no length would be taken for an empty one.
        self.parser = httptools.HttpRequestParser(self)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        if not self._in_request and not data.isascii():
            data = _quote_target(data)
        self._is_new = False
        while data:
            data = self._parse(data)

    def eof_received(self) -> bool:  # type: ignore[override]
        """Return whether to keep the connection open, now that the client will send no more."""
        unanswered = self.cycle is not None and not self.cycle.response_started
        if unanswered and self._in_request:
            self._refuse("The request ends before its body does.")
        if unanswered:
            # A client that has left looks the same as one that is still reading, so a stream or
            # long poll must not wait for it for long.
            self.cycle.keep_alive = False
            self.loop.call_later(HALF_CLOSE_SECONDS, self.transport.close)
        return unanswered

    def on_message_begin(self) -> None:
        self._in_request = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            if self.scope["http_version"] == "1.0":
                _send_without_chunks(self.cycle)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            self._in_request, self._whole, self._is_new = False, self.cycle, True
            super().on_message_complete()

    def _parse(self, data: bytes) -> bytes:
        """Feed the parser, and return what it has yet to read."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError as error:
            self._refuse(f"The request is not HTTP/1.1, or its Content-Length is wrong ({error}).")
        except httptools.HttpParserUpgrade as offer:
            if self.parser.get_method() == b"CONNECT":
                self._refuse("This server is not a proxy.")
            else:
                # The parser has skipped the body, so a new one reads the request without the offer.
                head, body_start = self._head_without_upgrade(), int(offer.args[0])
                self.parser = httptools.HttpRequestParser(self)
                return head + data[body_start:]
        return b""

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        start = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)
        fields = (b"%s: %s" % field for field in self.headers if field[0] != b"upgrade")
        return b"\r\n".join((start, *fields, b"\r\n"))

    def _refuse(self, detail: str) -> None:
        """Send a 400 and close the connection, unless an earlier request is owed its own reply."""
        if self._whole and not self._whole.response_complete and not self._may_lack_its_body():
            self._whole.keep_alive = False
            return
        self.logger.warning(detail)
        if self.cycle is not None:
            self.cycle.disconnected = True
        response = problem_response(Problem(MALFORMED, detail))
        response["Content-Length"] = len(response.content)
        response["Connection"] = "close"
        self.transport.write(b"HTTP/1.1 400 Bad Request\r\n" + response.serialize())
        self.transport.close()

    def _may_lack_its_body(self) -> bool:
        """Whether what cannot be parsed may be the body of a request that declared no length."""
        if not (self._whole and self._is_new) or self._whole.scope["method"] in ("GET", "HEAD"):
            return False
        names = {name for name, _value in self._whole.scope["headers"]}
        return names.isdisjoint((b"content-length", b"transfer-encoding"))


def _quote_target(request: bytes) -> bytes:
    """Percent-encode a URL's raw UTF-8, which curl sends in a query and the parser refuses."""
    return _METHOD_AND_TARGET.sub(lambda line: quote(line[0], f"{punctuation} ").encode(), request)


def _send_without_chunks(cycle: RequestResponseCycle) -> None:
    """HTTP/1.0 has no chunks, so a response with no length ends when its connection closes."""
    send = cycle.send

    async def send_as_it_is(message: AsgiMessage) -> None:
        cycle.expected_content_length = len(message.get("body", b""))
        await send(message)

    cycle.chunked_encoding = False
    cycle.send = send_as_it_is  # type: ignore[method-assign]
