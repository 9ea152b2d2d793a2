"""The entry point for ASGI servers, `dobon web` included."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
django.setup()

from .server.app import WebApplication  # noqa: E402

application = WebApplication()
