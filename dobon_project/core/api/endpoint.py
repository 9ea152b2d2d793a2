"""The base view, and the `operation` decorator that declares a method's checks and schema."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, Literal, TypeVar, cast

from django.db import InterfaceError, OperationalError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from dobon_project.core.asgi import is_resumed_long_poll
from dobon_project.core.db.statement import CheckOnce

from .compression import can_hold_secret, compress
from .fields import StrictSerializer
from .idempotency import KeyedRequest
from .json import json_response, read_json
from .problems import SCOPE_MISSING, UNAUTHENTICATED, Problem, ProblemType
from .rate_limiting.throttling import PER_ACCOUNT, PER_ADDRESS, ChargeIsAccepted, RateLimit
from .scopes import Scope, allows

Method = TypeVar("Method", bound=Callable[..., Any])


class Endpoint(APIView):
    """The base of every API view. A method finds its validated input in `body` and `query`."""

    tag: str
    raw_body: Any  # the parsed JSON, before validation
    body: dict[str, Any]
    query: dict[str, Any]
    access: CheckOnce  # the checks that `operation.checks_on_commit` has put off
    keyed: KeyedRequest | None = None

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        response = super().dispatch(request, *args, **kwargs)
        # A DRF view and its request refer to each other. Left so, each request's memory would wait
        # for the garbage collector, and the next request would get memory that is not in the cache.
        if not isinstance(response, Response):
            self.request.parser_context.clear()
            vars(self).clear()
        return response

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        self.access = CheckOnce()
        super().initial(request, *args, **kwargs)

    @property
    def checks_on_commit(self) -> bool:
        declared = self._declared
        return declared is not None and declared.checks_on_commit

    @property
    def _declared(self) -> "operation | None":
        return getattr(getattr(self, str(self.request.method).lower(), None), "operation", None)

    def once(self, step: Callable[[], object]) -> HttpResponse:
        """Run `step` in a transaction, and respond with its result. A repeat does not run it."""
        assert self._declared is not None
        status = self._declared.status
        if self.keyed:
            return self.keyed.once(lambda: json_response(step(), status))
        with transaction.atomic():
            return json_response(step(), status)

    def key_credential(self, request: Request) -> str | None:
        """Return what only this request's sender knows, or None if it sends no token."""
        if request.auth is None:
            return None
        secret = request.META["HTTP_AUTHORIZATION"].split()[-1]
        return str(request.auth.lasting_credential(secret))  # type: ignore[union-attr]

    def perform_authentication(self, request: Request) -> None:
        try:
            super().perform_authentication(request)
        except Problem:
            PER_ADDRESS.consume_for(request)
            raise


@dataclass(frozen=True)
class operation:
    """Declares a method of an Endpoint. The method returns an instance of `reply`.

    Before the method runs, this applies the rate limits, checks the token and its scope, and
    validates the query and the body. The OpenAPI schema is generated from the same declaration.
    """

    id: str
    reply: type | None
    scope: Scope | None  # the scope that a token needs, if one is sent
    status: int = 200
    body: type[StrictSerializer] | None = None
    query: type[StrictSerializer] | None = None
    public: bool = False
    rate: RateLimit | Literal["default", "unlimited"] = "default"
    pending: type | None = None  # the method may answer 202 with this, until its reply is ready
    streams: bool = False  # the method returns server-sent events, each holding a `reply`
    file_type: str | None = None  # the method returns a text file of this media type
    # What a POST's `Idempotency-Key` guards. A "method" is one transaction, with its stored reply.
    # A method that is slow passes only its "last_step" to `Endpoint.once`. One that changes a game
    # must not hold its lock for that long, and so stores the key in its "own" way.
    idempotency: Literal["method", "last_step", "own"] = "method"
    conditional: bool = False  # the method returns `conditional_response`
    # The token and the account's rate limit are not checked first. The method passes `access` to
    # the statement that commits, which saves two round trips. If it commits nothing, they are
    # checked before any reply is sent.
    checks_on_commit: bool = False
    problems: Sequence[ProblemType] = ()

    def __call__(self, method: Method) -> Method:
        @wraps(method)
        def handler(view: Endpoint, request: Request, **path: Any) -> HttpResponse:
            try:
                self._admit(view, request)
                reply = self._run(view, partial(method, view, request, **path))
            except (OperationalError, InterfaceError):
                raise  # a 503 reveals nothing, and the checks would wait for the database again
            except Exception:
                view.access.check()
                raise
            view.access.check()
            if not isinstance(reply, HttpResponse):
                reply = json_response(reply, self.status)
            if not (self.streams or can_hold_secret(self.reply)):
                compress(request, reply)
            return reply

        handler.operation = self  # type: ignore[attr-defined]
        return cast(Method, handler)

    def _admit(self, view: Endpoint, request: Request) -> None:
        if self.checks_on_commit and request.auth:
            if charge := PER_ACCOUNT.charge(str(request.user.pk)):
                view.access.append(ChargeIsAccepted(charge, request))
        elif self.rate != "unlimited" and not is_resumed_long_poll(request):
            (PER_ACCOUNT if request.auth else PER_ADDRESS).consume_for(request)
        self._check_access(request)
        if self.query or request.META.get("QUERY_STRING"):
            view.query = (self.query or StrictSerializer).parse(request.query_params.dict())
        if request.method not in ("GET", "HEAD"):
            view.raw_body = read_json(request)
            view.body = (self.body or StrictSerializer).parse(view.raw_body)
        if request.method == "POST" and self.idempotency != "own":
            view.keyed = KeyedRequest.of(request, view.raw_body, view.key_credential(request))

    def _run(self, view: Endpoint, call: Callable[[], object]) -> object:
        keyed = view.keyed
        if keyed and (first := keyed.first_reply()):
            return first
        try:
            # A route's own limit is counted only now, so that neither a typing mistake nor a repeat
            # uses it up.
            if isinstance(self.rate, RateLimit):
                self.rate.consume_for(view.request)
            return view.once(call) if keyed and self.idempotency == "method" else call()
        except Problem:
            # A simultaneous copy may have used up what this one needed, such as a mailed code.
            if keyed and (first := keyed.first_reply()):
                return first
            raise

    def _check_access(self, request: Request) -> None:
        if request.auth is None and not self.public:
            raise Problem(UNAUTHENTICATED)
        if request.auth and self.scope:
            require_scope(request, self.scope)


def require_scope(request: Request, scope: Scope) -> None:
    if not allows(request.auth.scopes, scope):  # type: ignore[union-attr]
        raise Problem(SCOPE_MISSING, _("This token lacks the scope “%s”.") % scope, scope=scope)
