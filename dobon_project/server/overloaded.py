"""The 503 for a request that gets no thread. It is built on the event loop, so it needs none."""

from typing import Any, Final

from corsheaders.middleware import CorsMiddleware
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.utils.translation import gettext as _

from dobon_project.core.api.exception_handlers import problem_response
from dobon_project.core.api.problems import UNAVAILABLE, Problem


def _refuse(request: HttpRequest) -> HttpResponse:
    detail = _("Too many requests are waiting. Try again shortly.")
    response = problem_response(Problem(UNAVAILABLE, detail, retry_after=1))
    response["Cache-Control"] = "no-store"
    response["Content-Length"] = len(response.content)
    return response


_HANDLER: Final = CorsMiddleware(LocaleMiddleware(_refuse))  # type: ignore[arg-type]


def overloaded_response(environ: dict[str, Any]) -> HttpResponse:
    response = _HANDLER(WSGIRequest(environ))
    assert isinstance(response, HttpResponse)
    return response
