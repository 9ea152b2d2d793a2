"""`GET /metrics`, for Prometheus. It exists only when the operator has set a token."""

from datetime import datetime, timedelta
from typing import Final

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models import Count, Max, Min
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt
from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.registry import Collector

from dobon_project.core.api.exception_handlers import problem_response
from dobon_project.core.api.problems import (
    INVALID_TOKEN,
    METHOD_NOT_ALLOWED,
    NOT_FOUND,
    UNAUTHENTICATED,
    Problem,
)
from dobon_project.core.monitoring.metrics_store import stored_metrics
from games.models import Game, Heartbeat, Review

_OVERDUE_AFTER: Final = timedelta(seconds=1)


class _ServiceCollector(Collector):
    def collect(self) -> list[Metric]:
        try:
            processes = stored_metrics(["web", *settings.WORKER_THREADS, "beat"])
            metrics = [*_timers(), _waiting_reviews(), *processes]
        except (InterfaceError, OperationalError):
            metrics = []
        up = GaugeMetricFamily("dobon_database_up", "The database answers.", bool(metrics))
        return [up, *metrics]


def _timers() -> list[Metric]:
    now = timezone.now()

    def since(moment: datetime | None, otherwise: float) -> float:
        return (now - moment).total_seconds() if moment else otherwise

    # A `closing` game has no player left, and waits for the worker's spare time on purpose.
    awaited = Game.objects.exclude(snapshot__contains={"closing": True})
    overdue = awaited.filter(due_at__lt=now - _OVERDUE_AFTER).aggregate(
        games=Count("*"), first=Min("due_at")
    )
    swept_at = Heartbeat.objects.aggregate(at=Max("at"))["at"]
    return [
        GaugeMetricFamily(
            "dobon_overdue_games", "Games due to move over a second ago.", overdue["games"]
        ),
        GaugeMetricFamily(
            "dobon_overdue_seconds",
            "How long the first of them has waited.",
            since(overdue["first"], 0),
        ),
        GaugeMetricFamily(
            "dobon_sweep_age_seconds",
            "Since the last recorded sweep for deadlines.",
            since(swept_at, float("inf")),
        ),
    ]


def _waiting_reviews() -> Metric:
    count = Review.objects.filter(due_at__isnull=False).count()
    return GaugeMetricFamily("dobon_waiting_reviews", "Reviews that are not ready yet.", count)


@csrf_exempt  # otherwise a POST would get Django's CSRF page, which shows that the route exists
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return problem_response(Problem(NOT_FOUND))
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        return problem_response(Problem(UNAUTHENTICATED))
    if not constant_time_compare(token, settings.METRICS_TOKEN):
        return problem_response(Problem(INVALID_TOKEN))
    if request.method not in ("GET", "HEAD"):
        return problem_response(Problem(METHOD_NOT_ALLOWED))
    return HttpResponse(generate_latest(_ServiceCollector()), content_type=CONTENT_TYPE_PLAIN_0_0_4)
