"""Lets each `StrictSerializer` amend the schema that drf-spectacular generates for it."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema

from dobon_project.core.api.fields import StrictSerializer


class StrictSerializerExtension(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    """drf-spectacular registers an extension when its class is defined."""

    target_class: type[StrictSerializer] = StrictSerializer
    match_subclasses = True

    def map_serializer(self, auto_schema: AutoSchema, direction: Any) -> dict[str, Any]:
        serializer: StrictSerializer = self.target
        self.target_class = type(serializer)  # the base method describes `target_class`
        return serializer.extend_schema(super().map_serializer(auto_schema, direction))
