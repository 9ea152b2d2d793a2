"""Endpoints that verify an e-mail address, and the unsubscribe page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework.request import Request

from accounts import rate_limits
from accounts.services.auth.email_verification import (
    request_verification,
    verify_email,
    verify_email_by_link,
)
from accounts.services.notifications.channels.email import account_for_unsubscribe_key, unsubscribe
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.fields import StrictSerializer

from .authentication import caller
from .serializers.fields import CodeField
from .serializers.responses import OwnAccount, PublicAccount, own_account, public_account


class CodeInput(StrictSerializer):
    code = CodeField()


class LinkCodeInput(StrictSerializer):
    code = CodeField(help_text="What follows `/#/verify/` in the e-mail's link.")


class EmailVerificationRequestApi(Endpoint):
    tag = "accounts"

    @operation("ask_to_verify_email", None, "account", status=202, rate=rate_limits.MAIL)
    def post(self, request: Request) -> None:
        """Mails a code to the account's address."""
        account = caller(request)
        if account.email:
            rate_limits.MAIL_TO_ONE_ADDRESS.consume(account.folded_email)
        request_verification(account=account)


class EmailVerificationConfirmApi(Endpoint):
    tag = "accounts"

    @operation(
        "verify_email", OwnAccount, "account", body=CodeInput, rate=rate_limits.ACCOUNT_CHANGE
    )
    def post(self, request: Request) -> OwnAccount:
        """Confirms the address with the mailed code, so that notifications can be mailed to it."""
        return own_account(verify_email(account=caller(request), **self.body))


class EmailVerificationLinkApi(Endpoint):
    tag = "accounts"

    @operation("verify_email_by_link", PublicAccount, None, body=LinkCodeInput, public=True)
    def post(self, request: Request) -> PublicAccount:
        """Confirms the address of the account that the link was mailed to. It logs nobody in."""
        return public_account(verify_email_by_link(**self.body))


@csrf_exempt
def unsubscribe_page(request: HttpRequest, key: str) -> HttpResponse:
    """Unsubscribe on POST, which is what a mail program sends (RFC 8058).

    A GET only shows a confirmation button, because mail scanners follow every link.
    """
    account = account_for_unsubscribe_key(key)
    if account is None:
        raise Http404
    done = request.method == "POST"
    if done:
        unsubscribe(account)
    with translation.override(account.language):
        context = {
            "language": account.language,
            "text": _("No more game mail will be sent.") if done else _("Stop mail about games?"),
            "button": None if done else _("Unsubscribe"),
        }
    return render(request, "accounts/unsubscribe.html", context)
