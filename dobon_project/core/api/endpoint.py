"""A route's method is declared once, and that drives both its checks and its schema."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any, Literal, TypeVar, cast

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.views import APIView

from dobon_project.core.asgi import has_waited

from .fields import Input
from .json import json_response, read_json
from .problems import SCOPE_MISSING, UNAUTHENTICATED, Kind, Problem
from .scopes import Scope
from .throttling import PER_ACCOUNT, PER_ADDRESS, Rate, address_of

Method = TypeVar("Method", bound=Callable[..., Any])


class Endpoint(APIView):
    """Its methods find their input, already checked, in `body` and `query`."""

    tag: str
    sent: Any  # the body before it was checked
    body: dict[str, Any]
    query: dict[str, Any]

    def perform_authentication(self, request: Request) -> None:
        try:
            super().perform_authentication(request)
        except Problem:
            PER_ADDRESS.spend(address_of(request))
            raise


@dataclass(frozen=True)
class operation:
    """Decorates a method of an Endpoint, which returns an instance of `reply`."""

    id: str
    reply: type | None
    scope: Scope | None  # what a token must have, if one is sent
    status: int = 200
    body: type[Input] | None = None
    query: type[Input] | None = None
    public: bool = False
    rate: Rate | Literal["usual", "unlimited"] = "usual"
    streams: bool = False  # the method returns server-sent events, each holding a `reply`
    takes_idempotency_key: bool = False
    problems: Sequence[Kind] = ()

    def __call__(self, method: Method) -> Method:
        @wraps(method)
        def handler(view: Endpoint, request: Request, **path: Any) -> HttpResponse:
            if self.rate != "unlimited" and not has_waited(request):
                _spend_usual_allowance(request)
            self._admit(request)
            if self.query or request.META.get("QUERY_STRING"):
                view.query = (self.query or Input).read(request.query_params.dict())
            if request.method not in ("GET", "HEAD"):
                view.sent = read_json(request._request)
                view.body = (self.body or Input).read(view.sent)
            # After the checks, so that a typing mistake costs none of a tight allowance. It goes
            # by address, or every new account would bring a new one.
            if isinstance(self.rate, Rate):
                self.rate.spend(address_of(request))
            reply = method(view, request, **path)
            return reply if isinstance(reply, HttpResponse) else json_response(reply, self.status)

        handler.operation = self  # type: ignore[attr-defined]
        return cast(Method, handler)

    def _admit(self, request: Request) -> None:
        if request.auth is None and not self.public:
            raise Problem(UNAUTHENTICATED)
        if request.auth and self.scope:
            require_scope(request, self.scope)


def _spend_usual_allowance(request: Request) -> None:
    if request.auth:
        PER_ACCOUNT.spend(str(request.user.pk))
    else:
        PER_ADDRESS.spend(address_of(request))


def require_scope(request: Request, scope: Scope) -> None:
    if scope not in request.auth.scopes:  # type: ignore[union-attr]
        raise Problem(SCOPE_MISSING, _("This token lacks the scope “%s”.") % scope)
