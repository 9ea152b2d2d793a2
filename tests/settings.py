"""The service's own settings, pointed at a throw-away PostgreSQL that conftest starts."""

import os
import secrets

for name in [name for name in os.environ if name.startswith(("DOBON_", "CELERY_", "DATABASE_"))]:
    del os.environ[name]
# Not pytest's own folder, which PostgreSQL cannot enter when the tests run as root.
os.environ["DOBON_DATA_DIR"] = f"/tmp/dobon-test-{secrets.token_hex(6)}"

from dobon_project.settings import *  # noqa: E402, F403
from dobon_project.settings import DATABASES  # noqa: E402

SECRET_KEY = "only for tests"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or every test client would list the static files afresh
DATABASES["default"]["OPTIONS"]["pool"]["max_size"] = 30  # a connection for each racing thread
THROTTLE = False
