"""The entry point for `runserver`. Under WSGI, streams and long polls return without waiting."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
application = get_wsgi_application()

from .server.background import BackgroundThreads  # noqa: E402

BackgroundThreads().start()  # on import, because WSGI has no lifespan
