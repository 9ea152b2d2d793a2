"""Checks every reply that a test receives against the OpenAPI schema."""

import json
import re
from functools import cache
from pathlib import Path

from drf_spectacular.renderers import OpenApiJsonRenderer

# The pure-Python `jsonschema` would take longer over a reply than the service takes to make it.
from jsonschema_rs import Draft202012Validator

from dobon_project.core.api.openapi.generator import SchemaGenerator

# The names that programs written against a released schema may use. Only ever add to them.
RELEASED = json.loads(Path(__file__).with_name("released_names.json").read_text())


@cache
def schema():
    return json.loads(OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True)))


@cache
def exact_schema():
    """The schema without its branches for later releases, which this release must never need."""
    shapes = schema()["components"]["schemas"]

    def is_for_later(value):
        if not isinstance(value, dict):
            return False
        target = shapes.get(value.get("$ref", "").removeprefix("#/components/schemas/"), value)
        return "x-unknown" in target

    def close(value):
        if isinstance(value, dict):
            return {key: close(inner) for key, inner in value.items() if not is_for_later(inner)}
        if isinstance(value, list):
            return [close(inner) for inner in value if not is_for_later(inner)]
        return value

    return close(schema())


def check_reply(method, path, status, media_type, body):
    """Raises if the schema has this route and method, but does not allow this reply."""
    for template, pattern in _routes(method):
        if pattern.fullmatch(path) and (
            validator := _reply_validator(template, method, status, media_type)
        ):
            validator.validate(body)


def check_shape(name, value):
    """Raises unless the value fits the schema's component of this name."""
    _component_validator(name).validate(value)


@cache
def _routes(method):
    return [
        (template, re.compile(re.sub(r"{\w+}", "[^/]+", template)))
        for template, operations in schema()["paths"].items()
        if method in operations
    ]


@cache
def _reply_validator(template, method, status, media_type):
    reply = exact_schema()["paths"][template][method]["responses"][str(status)]
    if "$ref" in reply:
        reply = exact_schema()["components"]["responses"][reply["$ref"].rpartition("/")[2]]
    return _validator(reply["content"][media_type]["schema"]) if "content" in reply else None


@cache
def _component_validator(name):
    return _validator({"$ref": f"#/components/schemas/{name}"})


def _validator(shape):
    return Draft202012Validator({**shape, "components": _closed_components()})


@cache
def _closed_components():
    """The components, refusing unknown fields so that a test notices an undocumented one."""
    shapes = exact_schema()["components"]["schemas"].items()
    closed = {"additionalProperties": False}
    return {"schemas": {name: closed | s if "properties" in s else s for name, s in shapes}}
