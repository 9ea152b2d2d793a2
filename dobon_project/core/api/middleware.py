from collections.abc import Callable
from http import HTTPStatus
from typing import TypeAlias

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from .rate_limiting.limit_headers import add_limit_headers

Handler: TypeAlias = Callable[[HttpRequest], HttpResponseBase]

# Monitors reach these by IP address, so their Host header is not checked.
_MONITORING_PATHS = ("/healthz", "/readyz", "/metrics")


def normalize_request(get_response: Handler) -> Handler:
    """Ignore a trailing slash, check the Host header, and set the common response headers.

    Responses are `no-store` because they can contain a player's hand. CommonMiddleware does not
    fit: it redirects on a slash, and would check the Host header of health probes too.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith("/admin/"):
            request.path_info = request.path_info.removesuffix("/") or "/"
        if request.path_info not in _MONITORING_PATHS:
            request.get_host()  # raises if the host is not allowed
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        add_limit_headers(request, response)
        # A 304's Content-Length would have to be that of the body which it stands for.
        if isinstance(response, HttpResponse) and response.status_code != HTTPStatus.NOT_MODIFIED:
            response["Content-Length"] = len(response.content)
        return response

    return middleware
