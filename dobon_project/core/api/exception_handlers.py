"""Turns every error, inside a view or outside one, into an application/problem+json response."""

import logging
import sys
from http import HTTPStatus
from typing import Any

import msgspec
from django.core.exceptions import DisallowedHost
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from psycopg.errors import IdleInTransactionSessionTimeout, LockNotAvailable
from rest_framework import exceptions

from dobon_project.core.db.connections import drop_dead_connections

from . import problems
from .problems import Problem

MEDIA_TYPE = "application/problem+json"

logger = logging.getLogger(__name__)


def problem_response(problem: Problem) -> HttpResponse:
    status = problem.type.status
    body = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "code": problem.type.code,
        "detail": problem.detail,
        **problem.extra,
    }
    response = HttpResponse(msgspec.json.encode(body), status=status, content_type=MEDIA_TYPE)
    if status == HTTPStatus.UNAUTHORIZED or problem.type.bearer_error:
        response["WWW-Authenticate"] = _challenge(problem)
    if problem.retry_after is not None:
        response["Retry-After"] = problem.retry_after
    return response


def exception_handler(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    """Handle an error in a DRF view. On None, Django logs it and calls `server_error`."""
    match error:
        case Problem():
            return problem_response(error)
        case exceptions.MethodNotAllowed():
            return problem_response(Problem(problems.METHOD_NOT_ALLOWED))
        case exceptions.NotAcceptable() | Http404():
            return problem_response(Problem(problems.NOT_FOUND))
        case DatabaseError(__cause__=LockNotAvailable() | IdleInTransactionSessionTimeout()):
            logger.warning("A request gave up: %s", error)
            detail = _("Another process is holding what this request needs. Try again shortly.")
            return problem_response(Problem(problems.UNAVAILABLE, detail, retry_after=1))
        case OperationalError() | InterfaceError():
            logger.warning("The database is not answering: %s", error)
            drop_dead_connections()
            return _unavailable()
    return None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    wrong_host = isinstance(exception, DisallowedHost)
    detail = _("This server does not answer to that Host header.") if wrong_host else ""
    return problem_response(Problem(problems.MALFORMED, detail))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(Problem(problems.NOT_FOUND))


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):  # raised outside a DRF view
        return _unavailable()
    return problem_response(Problem(problems.SERVER_ERROR))


def _challenge(problem: Problem) -> str:
    """Return RFC 6750's challenge. It names no error if the request carried no token."""
    error, scope = problem.type.bearer_error, problem.extra.get("scope")
    parameters = {"realm": "dobon", "error": error, "scope": scope}
    return "Bearer " + ", ".join(f'{name}="{value}"' for name, value in parameters.items() if value)


def _unavailable() -> HttpResponse:
    return problem_response(Problem(problems.UNAVAILABLE, retry_after=1))
