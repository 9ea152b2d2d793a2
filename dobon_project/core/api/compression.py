"""Compresses replies for clients that ask, except those that can hold a secret.

An eavesdropper who can put text in a compressed reply can work out a secret in it from the reply's
length (BREACH). So a field that holds one is typed `Secret`.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import Annotated, Any, Final, TypeAlias

import msgspec
from django.http import HttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.text import compress_string
from rest_framework.request import Request

from dobon_project.core.asgi import BODY_CHUNKS_KEY

Secret: TypeAlias = Annotated[str, msgspec.Meta(extra_json_schema={"x-secret": True})]

_SHORTEST_BYTES: Final = 512  # a shorter reply gains too little
# Random padding blurs what a view's length says about the hand in it.
_PADDING_BYTES: Final = 64
_ACCEPTS_GZIP: Final = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


@cache
def can_hold_secret(reply: Any) -> bool:
    return b'"x-secret"' in msgspec.json.encode(msgspec.json.schema(reply))


def compress(request: Request, response: HttpResponse) -> None:
    if len(response.content) < _SHORTEST_BYTES:
        return
    patch_vary_headers(response, ["Accept-Encoding"])
    if not _ACCEPTS_GZIP.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
        return
    scope = request.META.get("asgi.scope", {})
    if rest := scope.get(BODY_CHUNKS_KEY):
        scope[BODY_CHUNKS_KEY] = chunks = _compress_chunks(chain([response.content], rest))
        response.content = next(chunks)
    else:
        response.content = compress_string(response.content, max_random_bytes=_PADDING_BYTES)
    response["Content-Encoding"] = "gzip"


def _compress_chunks(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Yield one chunk for each, as the server queues a long reply again after every chunk."""
    gzip = zlib.compressobj(wbits=zlib.MAX_WBITS | 16)
    for chunk in chunks:
        yield gzip.compress(chunk) + gzip.flush(zlib.Z_SYNC_FLUSH)
    yield gzip.flush()
