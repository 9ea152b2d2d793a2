"""Limits on requests that cost much CPU, create an account, or contact a third party.

Each limit by address is sized for a class of 40 people who share one, with room for retries.
"""

from datetime import timedelta
from typing import Final

from dobon_project.core.api.rate_limiting.throttling import AddressLimit, CountLimit, RateLimit

_HOUR: Final = timedelta(hours=1)
_MINUTE: Final = timedelta(minutes=1)

SIGN_UP: Final = AddressLimit("sign-up", 150, _HOUR)
GUEST: Final = AddressLimit("guest", 150, _HOUR)
# A class needs many hashes at the start of a lesson, and few afterwards.
PASSWORD_HASH: Final = AddressLimit("password", 300, 10 * _MINUTE)

LOGIN: Final = RateLimit("login", 10, _MINUTE)  # from one address to one account
# This refills faster than LOGIN, so that one IP address cannot lock an account's owner out.
LOGIN_TO_ONE_ACCOUNT: Final = RateLimit("login-to", 20, _MINUTE)
ACCOUNT_CHANGE: Final = RateLimit("account-change", 10, _MINUTE)

MAIL_PER_ADDRESS: Final = AddressLimit("mail-address", 60, _HOUR)
MAIL: Final = RateLimit("mail", 10, _HOUR, MAIL_PER_ADDRESS)
MAIL_TO_ONE_ADDRESS: Final = RateLimit("mail-to", 3, _HOUR)

WEBHOOK_TEST_PER_ADDRESS: Final = AddressLimit("webhook-test-address", 60, _MINUTE)
WEBHOOK_TEST: Final = RateLimit("webhook-test", 10, _MINUTE, WEBHOOK_TEST_PER_ADDRESS)

ACCOUNT_EXPORT_PER_ADDRESS: Final = AddressLimit("account-export-address", 100, _HOUR)
ACCOUNT_EXPORT: Final = RateLimit("account-export", 10, _HOUR, ACCOUNT_EXPORT_PER_ADDRESS)

# This bounds the guesses at a user code, of which there are 26 billion.
CONSENT: Final = AddressLimit("consent", 300, 10 * _MINUTE)
DEVICE_CODE: Final = AddressLimit("device-code", 300, 10 * _MINUTE)
SIGN_IN: Final = AddressLimit("sign-in", 300, 10 * _MINUTE)

APPS: Final = CountLimit("apps", 10)
CONNECTED_APPS: Final = CountLimit("connected-apps", 50)
NAMED_TOKENS: Final = CountLimit("tokens", 50)
DEVICES: Final = CountLimit("devices", 20)
WEBHOOKS: Final = CountLimit("webhooks", 5)
