"""Rewrites enums so that a generated client accepts values that a later release adds."""

from typing import Any, Final

from .shapes import EXTENSIBLE_NOTE, UNKNOWN, Schema

_JSON_TYPES: Final = {str: "string", int: "integer"}


def open_enums(schema: Schema, title: str) -> None:
    """Open every enum in a schema, without following references.

    openapi-python-client names an enum's class by its title, or else by its place. Each title is
    the name that the closed enum's place gave it, so that the classes keep their names.
    """
    if "enum" in schema:
        _open(schema, title)
        return
    for name, field in schema.get("properties", {}).items():
        open_enums(field, name)
    for index, branch in enumerate(schema.get("anyOf", ())):
        open_enums(branch, f"{title}_type_{index}")
    for index, item in enumerate(schema.get("prefixItems", ())):
        open_enums(item, f"{title}_item_type_{index}")
    for keyword, suffix in (
        ("items", "item"),
        ("propertyNames", "key"),
        ("additionalProperties", "additional_property"),
    ):
        if isinstance(schema.get(keyword), dict):
            open_enums(schema[keyword], f"{title}_{suffix}")


def _open(schema: Schema, title: str) -> None:
    values = schema.pop("enum")
    schema.pop("type", None)
    schema.setdefault("description", EXTENSIBLE_NOTE)
    schema["x-extensible"] = True
    if None in values:
        known = [value for value in values if value is not None]
        schema["anyOf"] = [_known_or_other(known, f"{title}_type_1"), {"type": "null"}]
    else:
        schema.update(_known_or_other(values, schema.pop("title", title)))


def _known_or_other(values: list[Any], title: str) -> Schema:
    # openapi-generator reads `type` beside `oneOf` as a plain string or integer. With `anyOf`, or
    # with no `type`, its Kotlin gets an empty class.
    (kind,) = {_JSON_TYPES[type(value)] for value in values}
    known = {"title": title, "type": kind, "enum": values}
    other = {"type": kind, "not": {"enum": values}, UNKNOWN: True}
    return {"type": kind, "oneOf": [known, other]}
