"""The entry point for `runserver`. Under WSGI, streams and long polls return without waiting."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
application = get_wsgi_application()

from games.services.timers.unserved_moves import UnservedMoves  # noqa: E402

from .server.background import BackgroundThreads  # noqa: E402

BackgroundThreads(UnservedMoves()).start()  # on import, because WSGI has no lifespan
