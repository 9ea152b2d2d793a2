"""Endpoints that verify an e-mail address."""

from rest_framework.request import Request

from accounts import rate_limits
from accounts.services.auth.email_verification import (
    request_verification,
    verify_email,
    verify_email_by_link,
)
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
