"""Reading DOBON_EMAIL_URL."""

from typing import Any

import environ


def email_settings(url: str) -> dict[str, Any]:
    return {**environ.Env.email_url_config(url), "EMAIL_TIMEOUT": 10}
