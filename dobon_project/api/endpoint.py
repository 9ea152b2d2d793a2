"""A route's method is declared once, and that drives both its checks and its schema."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, cast

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from .bodies import read_json
from .fields import Input
from .problems import UNAUTHENTICATED, Kind, Problem

Method = TypeVar("Method", bound=Callable[..., Any])


class Endpoint(APIView):
    """Its methods find their input, already checked, in `body` and `query`."""

    tag: str
    sent: Any  # the body before it was checked
    body: dict[str, Any]
    query: dict[str, Any]


@dataclass(frozen=True)
class operation:
    """Decorates a method of an Endpoint, which returns an instance of `reply`."""

    id: str
    reply: type | None
    status: int = 200
    body: type[Input] | None = None
    query: type[Input] | None = None
    public: bool = False
    takes_idempotency_key: bool = False
    problems: Sequence[Kind] = ()
    problem_shapes: Sequence[tuple[int, type]] = ()

    def __call__(self, method: Method) -> Method:
        @wraps(method)
        def handler(view: Endpoint, request: Request, **path: Any) -> Response:
            if request.auth is None and not self.public:
                raise Problem(UNAUTHENTICATED)
            view.query = (self.query or Input).read(request.query_params.dict())
            if request.method not in ("GET", "HEAD"):
                view.sent = read_json(request._request)
                view.body = (self.body or Input).read(view.sent)
            return Response(method(view, request, **path), status=self.status)

        handler.operation = self  # type: ignore[attr-defined]
        return cast(Method, handler)
