"""What a failure to send mail means, in words that hold no address and so can be logged."""

import re
import ssl
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

import aiosmtplib

# A refusal of kind `settings` is about this service, and only its operator can correct that.
RefusalKind: TypeAlias = Literal["permanent", "temporary", "settings"]

_CLOSING: Final = 421
_LOGIN_REQUIRED: Final = 530
# Many servers refuse the sender, or to relay, only once they have the recipient or the message.
# They use the same codes as for spam or an unknown user, so only the text tells these apart.
_ABOUT_SETTINGS: Final = re.compile(
    r"5\.1\.[78]\b|5\.4\.5\b|relay|sender|send ?as|from address|not verified|authenticat"
    r"|client host|starttls",
    re.IGNORECASE,
)
_ABOUT_RECIPIENT: Final = re.compile(  # the codes are those of RFC 3463 and RFC 7505
    r"^5\.1\.(?:[1236]|10)\b|^5\.2\.[12]\b|user unknown", re.IGNORECASE
)
_STEPS: Final[dict[type[Exception], str]] = {
    aiosmtplib.SMTPConnectResponseError: "the connection",
    aiosmtplib.SMTPHeloError: "this host's name",
    aiosmtplib.SMTPAuthenticationError: "the user name or password",
    aiosmtplib.SMTPSenderRefused: "the sender",
    aiosmtplib.SMTPRecipientRefused: "the recipient",
    aiosmtplib.SMTPDataError: "the message",
}


class MailRefusedError(Exception):
    """One message was refused, and others may still be accepted."""

    def __init__(self, kind: RefusalKind, reason: str) -> None:
        super().__init__(reason)
        self.kind = kind


class MailServerError(OSError):
    """The server cannot be reached, or takes no mail from this service."""


class MailUnconfirmedError(MailServerError):
    """The server was sent the message, and gave no answer. It may deliver it."""


def explain(
    error: Exception, recipients: Sequence[str], *, is_sent: bool
) -> MailRefusedError | MailServerError:
    if isinstance(error, aiosmtplib.SMTPRecipientsRefused):
        error = error.recipients[0]
    if not isinstance(error, aiosmtplib.SMTPResponseException):
        failure = MailUnconfirmedError if is_sent else MailServerError
        return failure(_redact(_connection_failure(error), recipients))
    reply = _redact(error.message, recipients)
    reason = f"the server refused {_STEPS.get(type(error), 'a command')}: {error.code} {reply}"
    is_of_message = isinstance(error, aiosmtplib.SMTPRecipientRefused | aiosmtplib.SMTPDataError)
    if is_of_message and error.code not in (_CLOSING, _LOGIN_REQUIRED):
        return MailRefusedError(_refusal_kind(error.code, reply), reason)
    return MailServerError(reason)


def _refusal_kind(code: int, reply: str) -> RefusalKind:
    if _ABOUT_SETTINGS.search(reply) and not _ABOUT_RECIPIENT.search(reply):
        return "settings"
    return "temporary" if code < 500 else "permanent"


def _connection_failure(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "the server or DNS timed out"
    cause = error.__cause__ or error
    return f"TLS failed: {cause}" if isinstance(cause, ssl.SSLError) else str(error)


def _redact(text: str, recipients: Sequence[str]) -> str:
    """Return the text on one line, with no address, and neither half of a recipient's."""
    text = re.sub(r"[^\s<]+@[^\s>]+", "[address]", " ".join(text.split()))
    for half in (half for recipient in recipients for half in recipient.rsplit("@", 1)):
        # The half must stand alone, so that a short one leaves other words and status codes whole.
        alone = rf"(?<![\w.\[]){re.escape(half)}(?!\.?\w)"
        text = re.sub(alone, "[address]", text, flags=re.IGNORECASE)
    return text
