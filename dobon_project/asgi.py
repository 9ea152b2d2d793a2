"""The web application. Django runs as WSGI on a fixed pool of threads: see docs/architecture.md."""

import os

import django
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
django.setup()

from .api.gateway import whole_requests  # noqa: E402
from .live.holding import Holding  # noqa: E402
from .live.hub import Hub  # noqa: E402

_django = WSGIMiddleware(WSGIHandler(), workers=settings.WEB_THREADS)  # type: ignore[arg-type]
hub = Hub()
application = whole_requests(Holding(_django, hub))
