"""The web application. Django runs as WSGI on a fixed pool of threads: see docs/architecture.md."""

import os

import django
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
django.setup()

from .core.realtime.hub import Hub  # noqa: E402
from .server.realtime_app import RealtimeApp  # noqa: E402
from .server.wsgi_bridge import WsgiBridge  # noqa: E402

hub = Hub()
application = RealtimeApp(WsgiBridge(settings.WEB_THREADS), hub)
