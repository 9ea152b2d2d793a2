"""The entry point for ASGI servers, `dobon web` included."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
django.setup()

from .server.app import WebApplication  # noqa: E402
from .server.protocol import HttpProtocol  # noqa: E402

__all__ = ["HttpProtocol", "application"]  # the protocol is for uvicorn's `--http`

application = WebApplication()
