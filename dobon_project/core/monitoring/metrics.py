"""This process's Prometheus metrics. `metrics_store` combines those of all processes."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Final

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
)

disable_created_metrics()  # type: ignore[no-untyped-call]

REGISTRY: Final = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

_BUCKETS: Final = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

REQUEST_SECONDS: Final = Histogram(
    "dobon_request_seconds",
    "From a request's arrival to the start of its reply.",
    ["method", "route", "status"],
    buckets=_BUCKETS,
    registry=REGISTRY,
)
OPEN_STREAMS: Final = Gauge("dobon_open_streams", "Event streams now open.", registry=REGISTRY)
_MOVES: Final = Counter(
    "dobon_moves", "Moves committed, by who made them.", ["by"], registry=REGISTRY
)
_TIMER_LATENESS: Final = Histogram(
    "dobon_timer_lateness_seconds",
    "From when a game was due to move by itself to when it did.",
    buckets=_BUCKETS,
    registry=REGISTRY,
)


def count_moves(actors: Iterable[str]) -> None:
    for by in actors:
        _MOVES.labels(by).inc()


def observe_timer_lateness(lateness: timedelta) -> None:
    _TIMER_LATENESS.observe(lateness.total_seconds())
