"""The endpoints that OAuth libraries call. They take forms, and fail as RFC 6749 says."""

from collections.abc import Callable
from functools import partial

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from accounts import rate_limits
from dobon_project.core.api.exception_handlers import exception_handler
from dobon_project.core.api.idempotency import KeyedRequest, idempotency_key
from dobon_project.core.api.problems import MALFORMED, TOO_LARGE, Problem
from dobon_project.core.api.rate_limiting.throttling import PER_ADDRESS, RateLimit


@require_safe
def metadata(request: HttpRequest) -> HttpResponse:
    from accounts.services.oauth import server

    return JsonResponse(server.metadata())


def _web_page(name: str, request: HttpRequest) -> HttpResponse:
    """The web app holds the player's login, so it is what asks for their consent."""
    return HttpResponseRedirect(f"/#/{name}?{request.META.get('QUERY_STRING', '')}")


authorize = require_safe(partial(_web_page, "authorize"))
device_page = require_safe(partial(_web_page, "device"))


def _form_endpoint(
    name: str, limit: RateLimit | None = None
) -> Callable[[HttpRequest], HttpResponse]:
    @csrf_exempt
    @require_POST
    def view(request: HttpRequest) -> HttpResponse:
        try:
            PER_ADDRESS.consume_for(request)
            if limit:
                limit.consume_for(request)
            return _respond_once(name, request)
        except Problem as problem:
            return _as_oauth_error(problem)
        except Exception as error:
            if response := exception_handler(error, {}):  # the database is not answering
                return response
            raise

    return view


token = _form_endpoint("token")
device = _form_endpoint("device_authorization", rate_limits.DEVICE_CODE)
revoke = _form_endpoint("revocation")


def _respond_once(name: str, request: HttpRequest) -> HttpResponse:
    from accounts.services.oauth.server import SERVER, OAuthRequest

    _check_form(request)
    authorization = request.headers.get("Authorization", "")
    oauth = OAuthRequest(request.POST, authorization)
    if name == "token":
        respond = partial(SERVER.create_token_response, oauth)
    else:
        respond = partial(SERVER.create_endpoint_response, name, oauth)
    # A refusal is committed too, as that of a reused token ends its grant.
    if keyed := _keyed(request, authorization):
        return keyed.once(respond)
    with transaction.atomic():
        return respond()


def _keyed(request: HttpRequest, authorization: str) -> KeyedRequest | None:
    """A weak key is refused here, because a refresh that is repeated with none ends its grant."""
    secret = authorization if authorization.lower().startswith("basic") else ""
    keyed = KeyedRequest.of(request, [request.POST.dict(), secret], None)
    if keyed is None and idempotency_key(request):
        raise Problem(MALFORMED, "Idempotency-Key must be random, and 32 characters or more.")
    return keyed


def _check_form(request: HttpRequest) -> None:
    try:
        fields = list(request.POST.lists())
    except RequestDataTooBig:
        raise Problem(TOO_LARGE) from None
    except TooManyFieldsSent:
        raise Problem(MALFORMED, "The form has too many parameters.") from None
    if not fields:
        raise Problem(MALFORMED, "Send a form, as application/x-www-form-urlencoded.")
    if any(len(values) > 1 for _name, values in fields):
        raise Problem(MALFORMED, "A parameter is given twice.")


def _as_oauth_error(problem: Problem) -> HttpResponse:
    error = "temporarily_unavailable" if problem.retry_after else "invalid_request"
    body = {"error": error, "error_description": problem.detail}
    headers = {"Retry-After": str(problem.retry_after)} if problem.retry_after else {}
    return JsonResponse(body, status=problem.type.status, headers=headers)
