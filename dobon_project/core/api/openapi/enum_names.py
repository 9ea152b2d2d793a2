"""Names the constants of each enum that a generator would name badly."""

from typing import Any, Final

from .shapes import Schema, walk

# Every enum class that openapi-generator writes in Kotlin has members with these names.
_TAKEN: Final = ("name", "ordinal", "value", "entries")


def name_constants(result: Schema, **_: Any) -> Schema:
    """Use capitals, as Python and Java do anyway. It is a post-processing hook."""
    for shape in walk(result):
        values = shape.get("enum")
        if isinstance(values, list) and any(value in _TAKEN for value in values):
            shape["x-enum-varnames"] = [value.upper() for value in values if value is not None]
    return result
