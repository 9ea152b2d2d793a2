from typing import Any

from django.core.management import BaseCommand

from dobon_project.celery import run_celery
from dobon_project.core.monitoring.process import monitored


class Command(BaseCommand):
    help = "Runs Celery beat, which starts the sweep for deadlines. A service needs one."

    def handle(self, **options: Any) -> None:
        with monitored("beat"):
            run_celery("beat")
