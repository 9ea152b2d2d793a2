"""`/healthz` and `/readyz`."""

from typing import Any, Literal

from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.request import Request

from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.fields import StrictSerializer
from dobon_project.core.api.problems import UNAVAILABLE, Problem
from games.services.timers.deadlines import has_swept_recently


class AnyQuery(StrictSerializer):
    def to_internal_value(self, data: Any) -> dict[str, Any]:
        return {}  # monitors add parameters of their own to get past caches


class Health(Struct):
    status: Literal["ok"]


class LivenessApi(Endpoint):
    tag = "operations"

    @operation("check_alive", Health, None, public=True, rate="unlimited", query=AnyQuery)
    def get(self, request: Request) -> Health:
        """The process is up."""
        return Health("ok")


class ReadinessApi(Endpoint):
    tag = "operations"

    @operation("check_ready", Health, None, public=True, rate="unlimited", query=AnyQuery)
    def get(self, request: Request) -> Health:
        """The database answers, and a worker has recently swept for deadlines."""
        if not has_swept_recently():
            raise Problem(UNAVAILABLE, _("The timers are not ticking."), retry_after=1)
        return Health("ok")
