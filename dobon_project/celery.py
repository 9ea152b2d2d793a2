import os

from celery import Celery
from django.conf import settings

from . import broker

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")

app = Celery("dobon")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


def start(*arguments: str) -> None:
    """Run a Celery program, such as `worker`, in this process."""
    if settings.EMBEDDED_BROKER:
        broker.install()
    app.start(["--quiet", *arguments])
