"""Parses request bodies, and renders responses, as JSON."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Final, NoReturn

import msgspec
from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from .limits import MAX_BODY_BYTES
from .problems import MALFORMED, TOO_LARGE, Problem
from .text import excerpt

_COMPRESSIONS: Final = ("br", "compress", "deflate", "gzip", "x-gzip", "zstd")


def read_json(request: Request) -> Any:
    """Parse the body whatever its Content-Type, because `curl -d` labels JSON as a form."""
    body = request.read(MAX_BODY_BYTES + 1)
    if len(body) > MAX_BODY_BYTES:
        raise Problem(TOO_LARGE)
    _check_whole(body, request.META)
    try:
        return _parse(body)
    except Problem as problem:
        # The header counts only now, because some clients set it on a body that is plain JSON.
        if request.META.get("HTTP_CONTENT_ENCODING", "").lower() in _COMPRESSIONS:
            detail = _("The body is compressed. Send it with no Content-Encoding.")
            raise Problem(MALFORMED, detail) from problem
        raise


def _check_whole(body: bytes, meta: Mapping[str, Any]) -> None:
    """Refuse a body that was lost or cut short, as an empty one would be taken for `{}`.

    uvicorn's own httptools protocol drops the body of a request that offers an upgrade, and
    `runserver` drops a chunked one.
    """
    # The lengths are compared as text, because not every server checks that this is a number.
    is_short = meta.get("CONTENT_LENGTH", "").lstrip("0") != str(len(body)).lstrip("0")
    if is_short or (not body and "HTTP_TRANSFER_ENCODING" in meta):
        detail = _("The body did not all arrive. Send it with a Content-Length and no Upgrade.")
        raise Problem(MALFORMED, detail)


def _parse(body: bytes) -> Any:
    try:
        text = body.decode(json.detect_encoding(body))
        return _DECODER.decode(text if text.strip() else "{}")
    except UnicodeDecodeError as error:
        raise Problem(MALFORMED, _("The body is not UTF-8.")) from error
    except RecursionError as error:
        raise Problem(MALFORMED, _("The body is nested too deeply.")) from error
    except json.JSONDecodeError as error:
        detail = _("The body is not JSON: see line %(line)d, column %(column)d.")
        raise Problem(MALFORMED, detail % {"line": error.lineno, "column": error.colno}) from error


def _reject_duplicate_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for name, value in pairs:
        if name in members:
            raise Problem(MALFORMED, _("The body gives “%s” twice.") % excerpt(name))
        members[name] = value
    return members


def _parse_integer(digits: str) -> int:
    # Python refuses to convert thousands of digits. Forty are already beyond every field's range.
    return int(digits[:40])


def _reject_constant(word: str) -> NoReturn:
    raise Problem(MALFORMED, _("The body is not JSON: %s is not a number.") % word)


_DECODER: Final = json.JSONDecoder(
    object_pairs_hook=_reject_duplicate_keys,
    parse_int=_parse_integer,
    parse_constant=_reject_constant,
)


def json_response(reply: object, status: int) -> HttpResponse:
    """Encode a view's result. DRF's Response would add about 2% to a move's CPU."""
    return encoded_response(b"" if reply is None else msgspec.json.encode(reply), status)


def encoded_response(content: bytes, status: int) -> HttpResponse:
    if content:
        return HttpResponse(content, "application/json", status)
    response = HttpResponse(status=status)
    del response["Content-Type"]
    return response


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else msgspec.json.encode(data)


class JsonOnlyNegotiation(BaseContentNegotiation):
    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
