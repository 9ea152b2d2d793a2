"""Reading DATABASE_URL."""

from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


def database_settings(url: str) -> dict[str, Any]:
    database: dict[str, Any] = environ.Env.db_url_config(url)
    if database.get("ENGINE") != "django.db.backends.postgresql":
        raise ImproperlyConfigured("DATABASE_URL must start with postgres://")
    return database
