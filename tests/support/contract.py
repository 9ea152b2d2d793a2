"""Every reply that a test receives is checked against the OpenAPI schema."""

import json
import re
from functools import cache

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from jsonschema import Draft202012Validator


@cache
def schema():
    return json.loads(OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True)))


def check_reply(method, path, status, media_type, body):
    for template, operations in schema()["paths"].items():
        found = re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path) and method in operations
        if found and (validator := _validator(template, method, status, media_type)):
            validator.validate(body)


def check_shape(name, value):
    shape = {"$ref": f"#/components/schemas/{name}", "components": _closed_components()}
    Draft202012Validator(shape).validate(value)


@cache
def _validator(template, method, status, media_type):
    reply = schema()["paths"][template][method]["responses"][str(status)]
    if "$ref" in reply:
        reply = schema()["components"]["responses"][reply["$ref"].rpartition("/")[2]]
    if "content" not in reply:
        return None
    return Draft202012Validator(
        {**reply["content"][media_type]["schema"], "components": _closed_components()}
    )


@cache
def _closed_components():
    """Clients must allow new fields, but a test should notice one that is undocumented."""
    shapes = schema()["components"]["schemas"].items()
    closed = {"additionalProperties": False}
    return {"schemas": {name: closed | s if "properties" in s else s for name, s in shapes}}
