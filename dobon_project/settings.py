"""Settings. With no environment variables set, they describe the embedded service."""

import os
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from uuid import UUID

import environ
from corsheaders.defaults import default_headers
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import SimpleLazyObject

from .config.database import database_settings
from .config.email import email_settings, sender
from .config.oidc import oidc_providers
from .config.push import fcm_settings, push_contact
from .core.api.limits import MAX_BODY_BYTES
from .embedded.datadir import DataDir

env = environ.Env()


def _networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(text.strip(), strict=False) for text in env.list(name, default=[])]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name}: {error}") from error


def _choice(name: str, default: str, *choices: str) -> str:
    choice: str = env.str(name, "").strip().lower() or default
    if choice not in choices:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(choices)}, not {choice!r}")
    return choice


def _whole_number(name: str, default: int, most: int) -> int:
    text = env.str(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) > most:
        raise ImproperlyConfigured(f"{name} must be a whole number up to {most}, not {text!r}")
    return int(text)


PROJECT_DIR = Path(__file__).resolve().parent
DATA_DIR = DataDir.choose(env.str("DOBON_DATA_DIR", ""))

DEBUG = env.bool("DOBON_DEBUG", False)
SECRET_KEY_IS_GIVEN = bool(env.str("DOBON_SECRET_KEY", ""))
# The key is lazy, so that a command which signs nothing creates no data folder.
SECRET_KEY = env.str("DOBON_SECRET_KEY", "") or SimpleLazyObject(DATA_DIR.secret_key)
ALLOWED_HOSTS = [host.strip() for host in env.list("DOBON_ALLOWED_HOSTS", default=[])] or ["*"]
PUBLIC_URL = env.str("DOBON_PUBLIC_URL", "").rstrip("/") or "http://127.0.0.1:8000"
GAME_URL = env.str("DOBON_GAME_URL", "") or PUBLIC_URL + "/#/game/{id}"
THROTTLE = env.str("DOBON_THROTTLE", "on").strip().lower() not in ("off", "false", "no", "0")
LIMITS = env.list("DOBON_LIMITS", default=[])
EXEMPT_NETWORKS = _networks("DOBON_EXEMPT_NETWORKS")
TRUSTED_PROXIES = _networks("DOBON_TRUSTED_PROXIES")
WEBHOOK_NETWORKS = _networks("DOBON_WEBHOOK_NETWORKS")

INSTALLED_APPS = [
    "dobon_project",  # first, so that its commands replace Django's
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.contenttypes",
    "django.contrib.postgres",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "accounts",
    "games",
]

MIDDLEWARE = [
    "dobon_project.core.lean_middleware.CorsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "dobon_project.core.static_files.serve_static_files",
    "dobon_project.core.lean_middleware.LocaleMiddleware",
    "dobon_project.core.api.middleware.normalize_request",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "dobon_project.core.admin_middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "dobon_project.core.admin_middleware.AuthenticationMiddleware",
    "dobon_project.core.admin_middleware.MessageMiddleware",
]
# The server stops reading at this size, so a longer admin form must be refused, not read in part.
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_BODY_BYTES
ROOT_URLCONF = "dobon_project.urls"
WSGI_APPLICATION = "dobon_project.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = "/admin/"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
SECURE_HSTS_SECONDS = _whole_number(
    "DOBON_HSTS_SECONDS", 86_400 if SESSION_COOKIE_SECURE else 0, most=10**9
)
SILENCED_SYSTEM_CHECKS = [
    # HSTS for subdomains and preloading affect other hosts, so they are left to the proxy.
    "security.W005",
    "security.W021",
    # The proxy also redirects to HTTPS. A redirect here would fail health probes and scrapes, which
    # use plain HTTP, and would loop behind a proxy that is not in DOBON_TRUSTED_PROXIES.
    "security.W008",
]

# Static files are served from the installed packages: there is no collectstatic step.
STATIC_URL = "/static/"
STATICFILES_DIRS = [("web", PROJECT_DIR / "web")]
# Browsers revalidate each file, because an upgrade changes it and not its URL.
WHITENOISE_MAX_AGE = 0
WHITENOISE_USE_FINDERS = True

# --- Database ---

WEB_THREADS = 8
REALTIME_THREADS = 2
# Webhooks take at most 28 of the outbox's threads, and each of its seven periodic tasks one.
# Pushes are sent on threads of their own.
WORKER_THREADS = {"timers": 4, "outbox": 35, "bots": 1}

EMBEDDED_DATABASE = not env.str("DATABASE_URL", "")
_database = DATA_DIR.database() if EMBEDDED_DATABASE else database_settings(env.str("DATABASE_URL"))
_database["ENGINE"] = "dobon_project.core.db.backend"
_database.setdefault("OPTIONS", {})["pool"] = {
    "min_size": 1,
    "max_size": WEB_THREADS + REALTIME_THREADS,
    "timeout": 3,
}
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# --- Accounts ---

AUTH_USER_MODEL = "accounts.Account"
PASSWORD_HASHERS = ["accounts.hashers.Argon2"]
# These apply to operators' passwords, in the admin and on the command line.
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
PASSWORD_RESET_TIMEOUT = 3600
OIDC_PROVIDERS = oidc_providers(env.str("DOBON_OIDC_PROVIDERS", ""))
GUEST_DAYS = _whole_number("DOBON_GUEST_DAYS", 90, most=36_500)

globals().update(email_settings(env.str("DOBON_EMAIL_URL", "") or "consolemail://"))
DEFAULT_FROM_EMAIL = sender(env.str("DOBON_EMAIL_FROM", "").strip() or "Dobon <dobon@localhost>")

# --- Push ---

PUSH_CONTACT = push_contact(
    env.str("DOBON_PUSH_CONTACT", ""), public_url=PUBLIC_URL, sender=DEFAULT_FROM_EMAIL
)
FCM = fcm_settings(env.str("DOBON_FCM_CREDENTIALS", ""), env.str("DOBON_FCM_URL", ""))
if FCM and FCM.file:
    # The processes that `serve` and `restore` start have another working directory.
    os.environ["DOBON_FCM_CREDENTIALS"] = str(FCM.file)

# --- Language and time ---

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ja", "日本語")]
LOCALE_PATHS = [PROJECT_DIR / "locale"]
TIME_ZONE = "UTC"

# --- API ---

# Any page may call the API by default: it takes no cookies, so a page gains nothing by it.
# The web client's files are left out, as `Vary: origin` would make a browser fetch them twice.
CORS_URLS_REGEX = "(?!/admin/|/static/app/)"
CORS_ALLOWED_ORIGINS = env.list("DOBON_CORS_ORIGINS", default=[])
CORS_ALLOW_ALL_ORIGINS = not CORS_ALLOWED_ORIGINS
CORS_ALLOW_HEADERS = [
    *default_headers,
    "cache-control",
    "idempotency-key",
    "if-none-match",
    "last-event-id",
    "x-request-id",
]
CORS_EXPOSE_HEADERS = [
    "date",
    "etag",
    "ratelimit",
    "ratelimit-policy",
    "retry-after",
    "www-authenticate",
    "x-request-id",
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.BearerAuthentication"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "dobon_project.core.api.json.JsonOnlyNegotiation",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["dobon_project.core.api.json.JsonRenderer"],
    "DEFAULT_SCHEMA_CLASS": "dobon_project.core.api.openapi.operations.OperationSchema",
    "EXCEPTION_HANDLER": "dobon_project.core.api.exception_handlers.exception_handler",
    "UNAUTHENTICATED_USER": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Dobon",
    "VERSION": "1",
    "DESCRIPTION": (
        "Play the Japanese card games Dobon and Den.\n\n"
        "**The contract grows.** A client must ignore fields, event types, enum values and "
        "error codes that it does not know."
    ),
    "DEFAULT_GENERATOR_CLASS": "dobon_project.core.api.openapi.generator.SchemaGenerator",
    "SERVERS": [{"url": "/", "description": "The server that this schema came from."}],
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "APPEND_COMPONENTS": {
        "securitySchemes": {
            "bearer": {"type": "http", "scheme": "bearer"},
            "oauth": {
                "type": "oauth2",
                "description": "For apps, with PKCE. The metadata has the device grant too.",
                "flows": {
                    "authorizationCode": {
                        "authorizationUrl": "/oauth/authorize",
                        "tokenUrl": "/oauth/token",
                        "scopes": {
                            "read": "See the player's games and hands.",
                            "play": "Create and join games, and move.",
                            "notify": "Get the player's notifications by webhook.",
                        },
                    }
                },
            },
            "ticket": {"type": "apiKey", "in": "query", "name": "ticket"},
        }
    },
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": [
        "dobon_project.core.api.openapi.components.add_components",
        "dobon_project.core.api.openapi.openness.open_replies",
        "dobon_project.core.api.openapi.enum_names.name_constants",
        "dobon_project.api_examples.add_examples",
    ],
    "PATH_CONVERTER_OVERRIDES": {"id": UUID},
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

# --- Timers ---

EMBEDDED_BROKER = not env.str("CELERY_BROKER_URL", "")
CELERY_BROKER_URL = "pgmq://database" if EMBEDDED_BROKER else env.str("CELERY_BROKER_URL")
if EMBEDDED_BROKER:
    CELERY_BROKER_TRANSPORT = "dobon_project.workers.broker:Transport"
# Beat and the sweep fail at once if the broker is down, because they soon run again anyway.
CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_DEFAULT_QUEUE = "outbox"
# Task names are stored in queued messages, so they are fixed. `games.ring` fires a deadline,
# `games.think` computes a bot's move, and `games.tend` runs matchmaking, reminders and vacations.
CELERY_TASK_ROUTES = {
    "games.sweep": {"queue": "timers"},
    "games.ring": {"queue": "timers"},
    "games.tend": {"queue": "timers"},
    "games.think": {"queue": "bots"},
    "games.review": {"queue": "bots"},
}
CELERY_TASK_IGNORE_RESULT = True
# This affects no task of ours. Left unset, it logs a warning each time that the broker is lost.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_CONSUMER = "dobon_project.workers.consumer:Consumer"
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False  # by default, e-mail is printed to stdout
CELERY_WORKER_PREFETCH_MULTIPLIER = 64
# With the default precision, a task with an ETA can start over a second late.
CELERY_WORKER_TIMER_PRECISION = 0.02
CELERY_BEAT_SCHEDULER = "dobon_project.workers.scheduler:Scheduler"

# --- Logs and metrics ---

HEARTBEAT_FILE = env.str("DOBON_PULSE_FILE", "")
METRICS_TOKEN = env.str("DOBON_METRICS_TOKEN", "").strip()

LOG_FORMAT = _choice("DOBON_LOG_FORMAT", "text", "text", "json")
LOG_LEVEL = _choice(
    "DOBON_LOG_LEVEL", "info" if LOG_FORMAT == "json" else "warning", "info", "warning", "error"
)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {"()": "dobon_project.core.monitoring.log_formatters.TextFormatter"},
        "json": {"()": "dobon_project.core.monitoring.log_formatters.JsonFormatter"},
    },
    "filters": {
        "outage": {"()": "dobon_project.core.monitoring.log_filters.ConnectionErrorRateLimit"},
        "unavailable": {"()": "dobon_project.core.monitoring.log_filters.SkipUnavailable"},
    },
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "filters": ["outage"],
            "formatter": LOG_FORMAT,
            "level": LOG_LEVEL.upper(),
        }
    },
    # Libraries log only warnings and errors: at INFO, httpx would log each webhook's URL.
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        **{ours: {"level": LOG_LEVEL.upper()} for ours in ("accounts", "dobon_project", "games")},
        "django": {"handlers": [], "level": "WARNING"},
        # A 4xx, such as a refused move, is routine.
        "django.request": {"level": "ERROR", "filters": ["unavailable"]},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
