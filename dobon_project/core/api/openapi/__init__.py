"""Generates the OpenAPI schema with drf-spectacular, from each route's `operation`."""

from . import requests  # noqa: F401 - importing it registers its extension
