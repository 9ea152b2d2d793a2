"""The OpenAPI schema's named components, generated from the msgspec structs that views return."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, TypeVar

import msgspec

from dobon_project.core.api import problems
from dobon_project.core.api.exception_handlers import MEDIA_TYPE
from dobon_project.core.api.problems import ProblemType

from .shapes import EXTENSIBLE_NOTE, REF, Schema, ref, walk

T = TypeVar("T")

_LIMIT_HEADERS: Final = {
    "RateLimit": (
        "Each rate limit that the request was counted against: what remains of it (`r`), and the "
        "seconds until it has refilled (`t`), or until the next request fits if none remains.",
        '"account";r=1199;t=1',
    ),
    "RateLimit-Policy": (
        "The quota (`q`) of each limit in `RateLimit`, and the seconds in which it refills (`w`).",
        '"account";q=1200;w=60',
    ),
}

# These fill up while the routes are described. `add_components` then defines each entry once.
_types: dict[str, type] = {}
_schemas: dict[str, Schema] = {}
_unions: dict[str, Any] = {}
_responses: dict[str, Schema] = {}
_webhooks: dict[str, Schema] = {}


def ref_to(reply: type) -> Schema:
    """Return a `$ref` to a struct, and note that the schema must define it."""
    _types[reply.__name__] = reply
    return ref(reply.__name__)


def define(name: str, schema: Schema) -> Schema:
    """Return a `$ref` to a component that no struct describes."""
    _schemas[name] = schema
    return ref(name)


def component_name(name: str) -> Callable[[type[T]], type[T]]:
    """Set a class's name in the schema, which generated clients depend on."""

    def decorate(cls: type[T]) -> type[T]:
        cls.__name__ = cls.__qualname__ = name
        return cls

    return decorate


def name_union(name: str, union: Any) -> None:
    """Name a tagged union in the schema, so that generated clients get a type for it."""
    _unions[name] = union


def union_of(field: str, variants: Mapping[str, tuple[str, Schema]]) -> Schema:
    """Return a union discriminated by `field`. `variants` maps a tag to its name and schema."""
    _schemas.update(variants.values())
    return _one_of(field, {tag: REF.format(name=name) for tag, (name, _) in variants.items()})


def describe_webhook(name: str, body: type, description: str) -> None:
    request = {"content": {"application/json": {"schema": ref_to(body)}}}
    answers = {"2XX": {"description": "Received."}, "410": {"description": "Switch this off."}}
    post = {
        "operationId": f"{name}_post",  # as openapi-generator names a webhook that has no id
        "summary": f"{name.capitalize()} webhook",
        "description": description,
        "security": [],  # a receiver checks the signature, for which OpenAPI has no scheme
        "requestBody": request,
        "responses": answers,
    }
    _webhooks[name] = {"post": post}


def limit_header_refs() -> Schema:
    return {name: {"$ref": f"#/components/headers/{name}"} for name in _LIMIT_HEADERS}


def problem_response_schema(problem_types: Sequence[ProblemType]) -> Schema:
    """Return the response object for errors that share one status."""
    variants = {
        problem_type.code: ref_to(_problem_struct(problem_type))["$ref"]
        for problem_type in problem_types
    }
    reply: Schema = {
        "description": ", ".join(variants),
        "content": {MEDIA_TYPE: {"schema": _one_of("code", variants)}},
        "headers": limit_header_refs(),
    }
    if problem_types[0] in (problems.THROTTLED, problems.UNAVAILABLE):
        seconds = {"description": "Seconds.", "required": True, "schema": {"type": "integer"}}
        reply["headers"]["Retry-After"] = seconds
    # Every 403 can be `suspended`, so that code is left out of the names that clients depend on.
    codes = [code for code in variants if code != problems.SUSPENDED.code] or [*variants]
    if len(codes) > 2:
        return reply
    name = "_or_".join(codes)
    _responses[name] = reply
    return {"$ref": f"#/components/responses/{name}"}


def add_components(result: Schema, **_: Any) -> Schema:
    """Add the collected components to the schema. It is a post-processing hook."""
    ref_to(_problem_struct(problems.METHOD_NOT_ALLOWED))
    _roots, replies = msgspec.json.schema_components(_types.values(), ref_template=REF)
    roots, _parts = msgspec.json.schema_components(_unions.values(), ref_template=REF)
    names = {_members(root): name for name, root in zip(_unions, roots, strict=True)}
    unions = {name: _one_of("type", dict(members)) for members, name in names.items()}
    errors = [reply for name, reply in _types.items() if name.endswith("Problem")]
    unions["Problem"] = _one_of(
        "code", {_tag_of(error): REF.format(name=error.__name__) for error in errors}
    )
    for schema in [*walk(replies)]:
        _normalize_schema(schema, names)

    components = result["components"]
    schemas = {**components.get("schemas", {}), **_schemas, **replies, **unions}
    components["schemas"] = dict(sorted(schemas.items()))
    components["responses"] = dict(sorted(_responses.items()))
    components["headers"] = {
        name: {"description": description, "schema": {"type": "string"}, "example": example}
        for name, (description, example) in _LIMIT_HEADERS.items()
    }
    return {**result, "webhooks": _webhooks}


def _problem_struct(problem_type: ProblemType) -> type:
    """Return a struct with an error's RFC 9457 members and its extra ones, tagged by code."""
    name = problem_type.code.title().replace("_", "") + "Problem"
    usual = [("type", str), ("title", str), ("status", int), ("detail", str)]
    return _types.get(name) or msgspec.defstruct(
        name,
        [*usual, *problem_type.members],
        tag_field="code",
        tag=problem_type.code,
        namespace={"__doc__": f"{problem_type.status}. {problem_type.detail}"},
    )


def _normalize_schema(schema: Schema, union_names: Mapping[Any, str]) -> None:
    if "discriminator" in schema:
        name = union_names[_members(schema)]
        schema.clear()
        schema.update(ref(name))
    elif "required" in schema:
        # msgspec marks a field with a default as optional, but a response always includes it.
        for name, field in schema["properties"].items():
            if field.pop("default", ...) is not ...:
                schema["required"].append(name)


def _one_of(field: str, refs: Mapping[str, str]) -> Schema:
    return {
        "description": EXTENSIBLE_NOTE,
        "oneOf": [{"$ref": ref} for ref in refs.values()],
        "discriminator": {"propertyName": field, "mapping": dict(refs)},
        "x-extensible": True,
    }


def _members(union: Schema) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(union["discriminator"]["mapping"].items()))


def _tag_of(struct: Any) -> str:
    return str(struct.__struct_config__.tag)
