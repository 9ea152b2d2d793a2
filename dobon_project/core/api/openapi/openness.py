"""Opens every enum and union in a reply, so that generated clients outlive a release."""

from copy import deepcopy
from typing import Any

from .open_enums import open_enums
from .open_unions import fallback_for, open_scalar_union, open_tagged_union
from .shapes import Schema, name_of, walk


def open_replies(result: Schema, **_: Any) -> Schema:
    """Return the schema with its replies open. It is a post-processing hook.

    Requests stay closed, but for their unions, because a client posts a legal move back as it came.
    """
    result = deepcopy(result)  # parts of it are used again for the next schema
    components = result["components"]["schemas"]
    unions = {name: shape for name, shape in components.items() if "discriminator" in shape}
    bodies = _reply_bodies(result)
    replies = {name: components[name] for name in _reachable(bodies, components)}
    tags = {
        name_of(variant): _tag(union) for union in unions.values() for variant in union["oneOf"]
    }

    for body in bodies:
        open_enums(body, "body")
    for name in {*replies, *tags}:
        _open_all_but_tag(components[name], name, tags.get(name))
    for shape in [*walk([bodies, [*replies.values()]])]:
        open_scalar_union(shape)

    # A route lists only some of the problems, and shares the fallback of the union of them all.
    fallbacks: dict[str, str] = {}
    for name, union in unions.items():
        variants = [name_of(variant) for variant in union["oneOf"]]
        # openapi-generator's Java tries variants in alphabetical order, and this must come last.
        fallback = f"YetUnknown{name}"
        components[fallback] = fallback_for(
            fallback, _tag(union), [components[variant] for variant in variants]
        )
        fallbacks |= dict.fromkeys(variants, fallback)
        open_tagged_union(union, fallback)
    for body in bodies:
        if "discriminator" in body:
            open_tagged_union(body, fallbacks[name_of(body["oneOf"][0])])

    result["components"]["schemas"] = dict(sorted(components.items()))
    return result


def _open_all_but_tag(component: Schema, name: str, tag: str | None) -> None:
    """A variant's tag stays closed, because that is how a client tells the variants apart."""
    if tag:
        fields = {field: shape for field, shape in component["properties"].items() if field != tag}
        component = {"properties": fields}
    open_enums(component, name)


def _reply_bodies(result: Schema) -> list[Schema]:
    """Return the schema of every body that the server sends, to a client or to a webhook."""
    operations = [operation for path in result["paths"].values() for operation in path.values()]
    messages = [
        *(response for operation in operations for response in operation["responses"].values()),
        *result["components"]["responses"].values(),
        *(webhook["post"]["requestBody"] for webhook in result["webhooks"].values()),
    ]
    media_types = [media for message in messages for media in message.get("content", {}).values()]
    return [media["schema"] for media in media_types if "schema" in media]


def _reachable(roots: list[Schema], components: Schema) -> set[str]:
    found: set[str] = set()
    pending = [*roots]
    while pending:
        names = {name_of(shape) for shape in walk(pending.pop()) if "$ref" in shape} - found
        found |= names
        pending += [components[name] for name in names]
    return found


def _tag(union: Schema) -> str:
    return str(union["discriminator"]["propertyName"])
