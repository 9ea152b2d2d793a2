"""Values that are made up from the schema: as this release sends them, and as a later one might."""

import json
import re
from functools import cache

from .contract import exact_schema

LATER = {str: "added_later", int: 999}
PLAIN = {"string": "text", "integer": 1, "number": 1.5, "boolean": True, "null": None}
FORMATS = {"date-time": "2030-01-01T00:00:00+00:00", "uuid": "00000000-0000-0000-0000-000000000001"}


def components():
    return exact_schema()["components"]["schemas"]


def component_of(reference):
    return components()[reference["$ref"].rpartition("/")[2]]


@cache
def reply_names():
    """The components that no request uses."""
    paths = exact_schema()["paths"].values()
    pending = [operation.get("requestBody") for path in paths for operation in path.values()]
    in_requests = set()
    while pending:
        names = set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(pending.pop())))
        pending += [components()[name] for name in names - in_requests]
        in_requests |= names
    return sorted(set(components()) - in_requests)


def sample(name, later=False):
    """Returns a value of a component with every field filled in.

    With `later`, each of its enums has a new value, and each of its unions a new member.
    """
    return _sample({"$ref": f"#/components/schemas/{name}"}, later)


def _sample(shape, later):
    if "$ref" in shape:
        tag = _tags().get(shape["$ref"])
        value = _sample(component_of(shape), later)
        return value | {tag: component_of(shape)["properties"][tag]["enum"][0]} if tag else value
    if "enum" in shape:
        return LATER[type(shape["enum"][0])] if later else shape["enum"][0]
    if later and "x-discriminator" in shape:
        variants = [_sample(variant, later) for variant in shape["anyOf"]]
        shared = {k: v for k, v in variants[0].items() if all(k in other for other in variants)}
        return shared | {shape["x-discriminator"]["propertyName"]: LATER[str]}
    if branches := shape.get("anyOf") or shape.get("oneOf"):
        return _sample(branches[0], later)
    if shape.get("type") == "object":
        return {name: _sample(field, later) for name, field in shape.get("properties", {}).items()}
    if shape.get("type") == "array":
        items = shape.get("prefixItems") or [shape.get("items", {})]
        return [_sample(item, later) for item in items]
    return FORMATS.get(shape.get("format"), PLAIN[shape.get("type", "string")])


@cache
def _tags():
    """The field that tells each variant of a union from the others."""
    unions = [
        shape["x-discriminator"] for shape in components().values() if "x-discriminator" in shape
    ]
    return {ref: union["propertyName"] for union in unions for ref in union["mapping"].values()}
