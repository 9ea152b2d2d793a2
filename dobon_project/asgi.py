"""The web application. Django runs as WSGI on a fixed pool of threads: see docs/architecture.md."""

import os

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from .api.gateway import whole_requests

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")

_django = WSGIMiddleware(get_wsgi_application(), workers=settings.WEB_THREADS)  # type: ignore[arg-type]
application = whole_requests(_django)
