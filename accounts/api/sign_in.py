"""Signing in with an OpenID Connect provider, and linking one to an account."""

from typing import Any, Final

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec import Struct
from rest_framework.request import Request

from accounts import problems, rate_limits
from accounts.models import Identity
from accounts.services.auth.tokens import issue_token
from accounts.services.sign_in import identities
from accounts.services.sign_in.attempts import Attempt
from accounts.services.sign_in.discovery import find_provider, provider_of
from dobon_project.core.api.compression import Secret
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.fields import StrictCharField, StrictSerializer, field_error
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.timestamps import Timestamp, timestamp

from .authentication import caller, token_of
from .serializers.fields import PasswordField
from .serializers.responses import Session, own_account

_SIGN_IN_PROBLEMS: Final = [problems.SIGN_IN_FAILED, problems.PROVIDER_UNAVAILABLE]


class SignInInput(StrictSerializer):
    """The attempt, and one of the two proofs that the provider can give."""

    attempt = StrictCharField(max_length=100, help_text="From `start_sign_in`.")
    code = StrictCharField(required=False, max_length=4000, help_text="From the redirect.")
    id_token = StrictCharField(
        required=False, max_length=16_000, help_text="From the provider's SDK, given the nonce."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("code" in attrs) == ("id_token" in attrs):
            code = "not_allowed" if "code" in attrs else "required"
            raise field_error("id_token", code, _("Send either “id_token” or “code”."))
        return attrs


class LinkInput(SignInInput):
    current_password = PasswordField(
        min_length=1, required=False, help_text="Needed if the account has a password."
    )


class NewSignInAttempt(Struct):
    """Keep `attempt` secret. A native app gives `nonce` to the provider's SDK. The web app goes to
    `url`, and checks that the redirect brings `state` back."""

    attempt: Secret
    nonce: str
    url: str
    state: str
    expires_at: Timestamp


class SignedIn(Session):
    """`outcome` says whether the user had an account, got a new one, or took over the guest's."""

    outcome: identities.Outcome


class IdentityView(Struct):
    """A provider's user who can log in to the account. `provider` is null if it was removed."""

    provider: str | None
    issuer: str
    subject: str
    created_at: Timestamp


class IdentityPage(Page[IdentityView]):
    pass


class SignInEndpoint(Endpoint):
    tag = "accounts"

    def verify(self, provider: str) -> tuple[Attempt, str]:
        """Return the body's attempt, and the user whom the provider vouches for."""
        from accounts.services.sign_in.relying_party import verified_subject

        attempt = Attempt(find_provider(provider), self.body["attempt"])
        proof = {name: self.body.get(name, "") for name in ("code", "id_token")}
        return attempt, verified_subject(attempt, **proof)


class SignInStartApi(SignInEndpoint):
    @operation(
        "start_sign_in",
        NewSignInAttempt,
        None,
        status=201,
        public=True,
        rate=rate_limits.SIGN_IN,
        idempotency="last_step",
        problems=[problems.PROVIDER_UNAVAILABLE],
    )
    def post(self, request: Request, provider: str) -> HttpResponse:
        """Starts a sign-in, or a link, with one of the `providers` of `GET /server`."""
        from accounts.services.sign_in.relying_party import authorization_url

        attempt = Attempt.new(find_provider(provider))
        url = authorization_url(attempt)
        return self.once(
            lambda: NewSignInAttempt(
                attempt.secret, attempt.nonce, url, attempt.state, timestamp(attempt.store())
            )
        )


class SignInApi(SignInEndpoint):
    @operation(
        "sign_in",
        SignedIn,
        "account",
        body=SignInInput,
        public=True,
        rate=rate_limits.SIGN_IN,
        idempotency="last_step",
        problems=_SIGN_IN_PROBLEMS,
    )
    def post(self, request: Request, provider: str) -> HttpResponse:
        """Logs the provider's user in, and gives them an account if they have none.

        Sent with a guest's token, it makes that guest the new account, so that it keeps its games.
        """
        attempt, subject = self.verify(provider)
        token = token_of(request) if request.auth else None

        def sign_in() -> SignedIn:
            account, outcome = identities.sign_in(
                attempt, subject, token, lambda: rate_limits.SIGN_UP.consume_for(request)
            )
            return SignedIn(own_account(account), issue_token(account=account)[1], outcome)

        return self.once(sign_in)


class IdentityListApi(SignInEndpoint):
    @operation("list_identities", IdentityPage, "account", query=PageQuery)
    def get(self, request: Request) -> IdentityPage:
        """The providers with which the caller can sign in."""
        rows, next_page = paginate(request, self.query, caller(request).identities.all(), ["id"])
        return IdentityPage(list(map(identity_view, rows)), next_page)


class IdentityApi(SignInEndpoint):
    @operation(
        "link_identity",
        IdentityView,
        "account",
        status=201,
        body=LinkInput,
        rate=rate_limits.ACCOUNT_CHANGE,
        idempotency="last_step",
        problems=[*_SIGN_IN_PROBLEMS, problems.IDENTITY_IN_USE, problems.PROVIDER_LINKED],
    )
    def post(self, request: Request, provider: str) -> HttpResponse:
        """Lets the provider's user log in to the caller's account."""
        if password := self.body.get("current_password"):
            rate_limits.PASSWORD_HASH.consume_for(request)
        # The password is checked first, so that a typing mistake does not use up the code.
        verified = identities.check_may_link(caller(request), password)
        attempt, subject = self.verify(provider)
        return self.once(
            lambda: identity_view(identities.link(attempt, subject, token_of(request), verified))
        )

    @operation(
        "unlink_identity", None, "account", status=204, problems=[problems.LAST_LOGIN_METHOD]
    )
    def delete(self, request: Request, provider: str) -> None:
        """Stops the provider's user from logging in. Existing logins stay."""
        identities.unlink(token=token_of(request), provider=find_provider(provider))


@require_safe
def return_from_provider(request: HttpRequest, provider: str) -> HttpResponse:
    """Pass the provider's answer to the web app, which holds the attempt's secret."""
    return HttpResponseRedirect(f"/#/signin/{provider}?{request.META.get('QUERY_STRING', '')}")


def identity_view(identity: Identity) -> IdentityView:
    provider = provider_of(identity.issuer)
    created_at = timestamp(identity.created_at)
    return IdentityView(
        provider.id if provider else None, identity.issuer, identity.subject, created_at
    )
