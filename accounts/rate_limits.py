"""Rate limits for requests that cost much CPU, create an account, or contact a third party."""

from datetime import timedelta
from typing import Final

from dobon_project.core.api.throttling import RateLimit

_HOUR: Final = timedelta(hours=1)
_MINUTE: Final = timedelta(minutes=1)

SIGN_UP: Final = RateLimit("sign-up", 10, _HOUR)
GUEST: Final = RateLimit("guest", 20, _HOUR)
LOGIN: Final = RateLimit("login", 10, _MINUTE)
# This refills faster than LOGIN, so that one IP address cannot lock an account's owner out.
LOGIN_TO_ONE_ACCOUNT: Final = RateLimit("login-to", 20, _MINUTE)
ACCOUNT_CHANGE: Final = RateLimit("account-change", 10, _MINUTE)
MAIL: Final = RateLimit("mail", 10, _HOUR)
MAIL_TO_ONE_ADDRESS: Final = RateLimit("mail-to", 3, _HOUR)
WEBHOOK_TEST: Final = RateLimit("webhook-test", 10, _MINUTE)
ACCOUNT_EXPORT: Final = RateLimit("download", 10, _HOUR)
