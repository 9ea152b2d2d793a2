"""Serves static files with WhiteNoise, and compresses them.

WhiteNoise sends only what `collectstatic` has compressed, and there is no such step. Django's
GZipMiddleware would compress a file again for each request, which takes 50 ms for Swagger UI.
"""

import gzip
import re
from functools import lru_cache
from http import HTTPStatus
from typing import Final

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseMiddleware

from .api.middleware import Handler

_TEXT_TYPE: Final = re.compile("text/|javascript|json|xml")


def serve_static_files(get_response: Handler) -> Handler:
    whitenoise, prefix = WhiteNoiseMiddleware(get_response), settings.STATIC_URL

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith(prefix):
            return get_response(request)
        response: HttpResponse | StreamingHttpResponse = whitenoise(request)
        if response.status_code != HTTPStatus.OK or not _TEXT_TYPE.search(response["Content-Type"]):
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        if request.method == "GET" and "gzip" in request.headers.get("Accept-Encoding", ""):
            _compress(response)
        return response

    return middleware


def _compress(response: HttpResponse | StreamingHttpResponse) -> None:
    body = _gzip(response.getvalue())
    if isinstance(response, HttpResponse):
        response.content = body
    else:
        response.streaming_content = [body]
    response["Content-Encoding"] = "gzip"
    response["Content-Length"] = len(body)


@lru_cache(maxsize=512)
def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
