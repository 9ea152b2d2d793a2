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
        schema = super().map_serializer(auto_schema, direction)
        for field in schema.get("properties", {}).values():
            _type_blank_or_text(field)
        return serializer.extend_schema(schema)


def _type_blank_or_text(field: dict[str, Any]) -> None:
    """Give a type to a field that may be blank, or openapi-generator makes an empty class of it."""
    blank = {"type": "string", "maxLength": 0}
    if blank not in field.get("oneOf", ()):
        return
    filled, _ = field.pop("oneOf")
    text = {"type": "string", "oneOf": [{**filled, "type": "string", "minLength": 1}, blank]}
    field.update({"anyOf": [text, {"type": "null"}]} if "null" in filled["type"] else text)
