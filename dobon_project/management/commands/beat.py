from typing import Any

from django.core.management import BaseCommand

from dobon_project.celery import run_beat
from dobon_project.core.monitoring.metrics_store import storing_metrics
from dobon_project.core.monitoring.process import logged_process


class Command(BaseCommand):
    help = "Runs Celery beat, which starts the sweep for deadlines. A service needs one."
    requires_system_checks = []  # they import the whole API

    def handle(self, **options: Any) -> None:
        with logged_process("beat"), storing_metrics("beat"):
            run_beat()
