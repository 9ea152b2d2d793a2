"""Formats the figures that the benchmarks print."""

import os
import platform
from statistics import quantiles


def p99(values):
    return quantiles(values, n=100, method="inclusive")[98]


def spread(milliseconds):
    cuts = quantiles(milliseconds, n=100, method="inclusive")
    figures = f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, max {max(milliseconds):.1f} ms"
    return f"{figures} (n={len(milliseconds)})"


def machine():
    return f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
