from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import resolve

Handler: TypeAlias = Callable[[HttpRequest], HttpResponseBase]

_MONITORING_PATHS = ("/healthz", "/readyz", "/metrics")  # asked for by address, not by name

_route_to = lru_cache(maxsize=512)(resolve)  # a game in play asks for one path again and again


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


def api_directly(get_response: Handler) -> Handler:
    """The middleware after this is for pages and cookies, so the API's views are called here."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith("/api/"):
            return get_response(request)
        request.resolver_match = route = _route_to(request.path_info)
        response: HttpResponseBase = route.func(request, **route.kwargs)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return middleware
