"""API errors, each with a stable code. `exception_handlers` renders them as RFC 9457 problems."""

from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class FieldError(Struct, frozen=True):
    """One invalid field. `field` is a dotted path such as `house_rules.jokers` or `decks.0.3`."""

    field: str
    code: str
    detail: str


class ProblemType(NamedTuple):
    """One kind of error: its HTTP status, its code and its default message."""

    status: int
    code: str
    detail: "StrOrPromise"
    members: tuple[tuple[str, Any], ...] = ()  # the name and type of each extra member
    bearer_error: str = ""  # RFC 6750's name for it, which `WWW-Authenticate` carries


MALFORMED = ProblemType(400, "malformed", _("The request could not be read."))
INVALID = ProblemType(
    400, "invalid", _("Some fields are invalid."), (("errors", list[FieldError]),)
)
UNAUTHENTICATED = ProblemType(
    401, "unauthenticated", _("Send a valid token as “Authorization: Bearer <token>”.")
)
INVALID_TOKEN = UNAUTHENTICATED._replace(
    detail=_("The token is unknown, expired or revoked."), bearer_error="invalid_token"
)
SCOPE_MISSING = ProblemType(
    403,
    "scope_missing",
    _("The token lacks a scope that this needs."),
    (("scope", str),),
    bearer_error="insufficient_scope",
)
SUSPENDED = ProblemType(403, "suspended", _("This account has been suspended."))
NOT_FOUND = ProblemType(404, "not_found", _("There is nothing at this path."))
METHOD_NOT_ALLOWED = ProblemType(
    405, "method_not_allowed", _("This path does not take that method.")
)
TOO_LARGE = ProblemType(413, "too_large", _("The body is over 64 KiB."))
KEY_REUSED = ProblemType(
    422, "idempotency_key_reused", _("That Idempotency-Key was used for a different request.")
)
THROTTLED = ProblemType(429, "throttled", _("Too many requests. Wait as long as Retry-After says."))
SERVER_ERROR = ProblemType(500, "server_error", _("The server failed. The fault has been logged."))
UNAVAILABLE = ProblemType(
    503, "unavailable", _("The database is not answering. Try again shortly.")
)


class Problem(Exception):
    """An error to send to the client. `extra` becomes additional members of the response."""

    def __init__(
        self, type: ProblemType, detail: str = "", *, retry_after: int | None = None, **extra: Any
    ) -> None:
        super().__init__(type.code)
        self.type = type
        self.detail = detail or str(type.detail)
        self.retry_after = retry_after
        self.extra = extra


def invalid(*errors: FieldError) -> Problem:
    causes = (f"{error.field}: {error.detail}" if error.field else error.detail for error in errors)
    return Problem(INVALID, " ".join(causes), errors=errors)
