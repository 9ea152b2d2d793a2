"""Rewrites unions so that a generated client accepts members that a later release adds."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from .shapes import REF, UNKNOWN, Schema, ref

_JSON_TYPES: Final = ("boolean", "integer", "number", "string", "array", "object", "null")
_TYPE_KEYWORDS: Final = ("type", "format", "$ref", "maxItems")


def open_tagged_union(union: Schema, fallback: str) -> None:
    """Let a union end in a fallback, which generated clients try last.

    With a discriminator, openapi-generator's Kotlin makes an interface that nothing implements, and
    with `oneOf` its Java refuses whatever also fits the fallback.
    """
    union["x-discriminator"] = union.pop("discriminator")
    union["anyOf"] = [*union.pop("oneOf"), ref(fallback)]


def fallback_for(name: str, tag: str, variants: Sequence[Schema]) -> Schema:
    """Return the variant that takes any tag, and requires only what all the others do.

    openapi-generator's Kotlin merges a union into one class, in which the last variant decides a
    field's type. So this one lists the other fields too, as nullable.
    """
    required = [
        field for field in variants[0]["required"] if all(field in v["required"] for v in variants)
    ]
    shapes = defaultdict(list)
    for variant in variants:
        for field, shape in variant["properties"].items():
            shapes[field].append(shape)
    properties = {field: _shared_type(shapes[field], field in required) for field in shapes}
    return {
        "title": name,
        "description": f"One whose `{tag}` this schema does not list. It may have other fields.",
        "type": "object",
        "properties": {**properties, tag: {"type": "string"}},
        "required": required,
        UNKNOWN: True,
        # From this, openapi-typescript types the tag as "unknown". As a string, it would stop
        # TypeScript from narrowing the union.
        "x-typescript-tag": {
            "oneOf": [ref(name)],
            "discriminator": {"propertyName": tag, "mapping": {"unknown": REF.format(name=name)}},
        },
    }


def open_scalar_union(schema: Schema) -> None:
    """Let a mix of plain types, or a field that is always null, take any value: Kotlin's `Any`."""
    fields = schema.get("properties", {}).values() if schema.get("type") == "object" else ()
    for field in fields:
        if field.get("type") == "null":  # Kotlin would name a class, `Null`, that does not exist
            field["anyOf"] = [{"type": field.pop("type")}]
    branches = schema.get("anyOf")
    if not isinstance(branches, list) or any(list(branch) != ["type"] for branch in branches):
        return
    listed = {branch["type"] for branch in branches}
    if len(listed - {"null"}) != 1:
        branches += [_anything_of(kind) for kind in _JSON_TYPES if kind not in listed]


def _anything_of(kind: str) -> Schema:
    return {"type": kind, **({"items": {}} if kind == "array" else {}), UNKNOWN: True}


def _shared_type(shapes: Sequence[Schema], required: bool) -> Schema:
    """Return the type that all of a field's shapes have, or any type if they differ."""
    first, *others = map(_bare_type, shapes)
    if not first or any(other != first for other in others):
        return {}
    if required and not any(map(_is_nullable, shapes)):
        return first
    return {"anyOf": [first, {"type": "null"}]}


def _bare_type(shape: Schema) -> Schema:
    """Return a shape's type, without null, its list of values or its documentation."""
    if branches := shape.get("anyOf") or shape.get("oneOf") or shape.get("allOf"):
        first, *others = [_bare_type(branch) for branch in branches if branch != {"type": "null"}]
        return first if all(other == first for other in others) else {}
    bare: Schema = {keyword: shape[keyword] for keyword in _TYPE_KEYWORDS if keyword in shape}
    if isinstance(bare.get("type"), list):
        bare["type"] = next(kind for kind in bare["type"] if kind != "null")
    if "items" in shape:
        bare["items"] = _bare_type(shape["items"] or {})
    return bare


def _is_nullable(shape: Schema) -> bool:
    return "null" in shape.get("type", ()) or {"type": "null"} in shape.get("anyOf", ())
