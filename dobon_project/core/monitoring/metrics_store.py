"""Each process stores its metrics in the database, so that one scrape covers the whole service.

Workers then need no port, and it does not matter which web process a load balancer picks.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Final

from django.conf import settings
from django.db import Error
from django.db.models import Q
from django.db.models.functions import Now
from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily

from dobon_project.core.db.connections import release_connection
from dobon_project.models import Report

from .context import PROCESS_NAME
from .metrics import REGISTRY

_INTERVAL: Final = timedelta(seconds=5)
_STOPPED_AFTER: Final = 3 * _INTERVAL
_RETENTION: Final = timedelta(minutes=5)  # so that a process's last counts are still scraped


@contextmanager
def storing_metrics(role: str) -> Iterator[None]:
    """Store this process's metrics every five seconds and on exit, if `/metrics` is enabled."""
    if not settings.METRICS_TOKEN:
        yield
        return
    stopped = threading.Event()

    def store_periodically() -> None:
        _store(role)
        while not stopped.wait(_INTERVAL.total_seconds()):
            _store(role)
        _store(role)

    thread = threading.Thread(target=store_periodically, name="metrics", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(_INTERVAL.total_seconds())


def _store(role: str) -> None:
    families = [
        (family.name, family.documentation, family.type, [sample[:3] for sample in family.samples])
        for family in REGISTRY.collect()
    ]
    report = Report(process=PROCESS_NAME, role=role, at=Now(), families=families)
    # The metrics are running totals, so the next write makes up for a failure.
    with suppress(Error):
        Report.objects.bulk_create(
            [report],
            update_conflicts=True,
            unique_fields=["process"],
            update_fields=["at", "families"],
        )
    release_connection()


def stored_metrics(roles: list[str]) -> list[Metric]:
    """Return every process's metrics, labelled by process.

    They are not summed: a sum would fall when a process ended, and Prometheus would take that for a
    counter reset.
    """
    merged: dict[str, Metric] = {}
    running = dict.fromkeys(roles, 0)
    recent = Report.objects.filter(at__gt=Now() - _RETENTION)
    for report in recent.annotate(is_running=Q(at__gt=Now() - _STOPPED_AFTER)):
        running[report.role] = running.get(report.role, 0) + report.is_running
        source = {"role": report.role, "process": report.process}
        for name, documentation, kind, samples in report.families:
            if report.is_running or kind != "gauge":
                family = merged.setdefault(name, Metric(name, documentation, kind))
                for sample, labels, value in samples:
                    family.add_sample(sample, labels | source, value)
    processes = GaugeMetricFamily("dobon_processes", "Processes now reporting.", labels=["role"])
    for role, count in running.items():
        processes.add_metric([role], count)
    return [processes, *merged.values()]


def delete_old_metrics() -> None:
    Report.objects.filter(at__lt=Now() - _RETENTION).delete()
