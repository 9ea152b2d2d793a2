"""The tight limits, on what costs much CPU, makes an account, or reaches a third party."""

from datetime import timedelta
from typing import Final

from dobon_project.core.api.throttling import Rate

_HOUR: Final = timedelta(hours=1)
_MINUTE: Final = timedelta(minutes=1)

SIGN_UP: Final = Rate("sign-up", 10, _HOUR)
GUEST: Final = Rate("guest", 20, _HOUR)
LOGIN: Final = Rate("login", 10, _MINUTE)
# It comes back faster than LOGIN, so that one address cannot lock an account's owner out.
LOGIN_TO_ONE_ACCOUNT: Final = Rate("login-to", 20, _MINUTE)
ACCOUNT_CHANGE: Final = Rate("account-change", 10, _MINUTE)
MAIL: Final = Rate("mail", 10, _HOUR)
MAIL_TO_ONE_ADDRESS: Final = Rate("mail-to", 3, _HOUR)
WEBHOOK_TEST: Final = Rate("webhook-test", 10, _MINUTE)
DOWNLOAD: Final = Rate("download", 10, _HOUR)
