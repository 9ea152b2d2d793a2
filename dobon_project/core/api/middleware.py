from collections.abc import Callable
from typing import TypeAlias

from django.http import HttpRequest, HttpResponse, HttpResponseBase

Handler: TypeAlias = Callable[[HttpRequest], HttpResponseBase]

_MONITORING_PATHS = ("/healthz", "/readyz", "/metrics")  # asked for by address, not by name


def normalize_request(get_response: Handler) -> Handler:
    """A trailing slash changes nothing, and no cache may keep a reply: it can hold a hand."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith("/admin/"):
            request.path_info = request.path_info.removesuffix("/") or "/"
        if request.path_info not in _MONITORING_PATHS:
            request.get_host()  # which refuses one that is not allowed
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        if isinstance(response, HttpResponse):
            response["Content-Length"] = len(response.content)
        return response

    return middleware
