"""Rate limits for requests that cost much CPU, create an account, or contact a third party."""

from datetime import timedelta
from typing import Final

from dobon_project.core.api.throttling import AddressLimit, CountLimit, RateLimit

_HOUR: Final = timedelta(hours=1)
_MINUTE: Final = timedelta(minutes=1)

SIGN_UP: Final = AddressLimit("sign-up", 10, _HOUR)
GUEST: Final = AddressLimit("guest", 20, _HOUR)
LOGIN: Final = AddressLimit("login", 10, _MINUTE)
# This refills faster than LOGIN, so that one IP address cannot lock an account's owner out.
LOGIN_TO_ONE_ACCOUNT: Final = RateLimit("login-to", 20, _MINUTE)
ACCOUNT_CHANGE: Final = AddressLimit("account-change", 10, _MINUTE)
MAIL: Final = AddressLimit("mail", 10, _HOUR)
MAIL_TO_ONE_ADDRESS: Final = RateLimit("mail-to", 3, _HOUR)
WEBHOOK_TEST: Final = AddressLimit("webhook-test", 10, _MINUTE)
ACCOUNT_EXPORT: Final = AddressLimit("account-export", 10, _HOUR)

NAMED_TOKENS: Final = CountLimit("tokens", 50)
WEBHOOKS: Final = CountLimit("webhooks", 5)
