from typing import Any

from django.core.management import BaseCommand

from dobon_project.celery import start


class Command(BaseCommand):
    help = "Runs Celery beat, which starts the sweep for deadlines. A service needs one."

    def handle(self, **options: Any) -> None:
        start("beat")
