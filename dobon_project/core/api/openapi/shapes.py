"""What the modules that build JSON Schema have in common."""

from collections.abc import Iterator
from typing import Any, Final, TypeAlias

Schema: TypeAlias = dict[str, Any]

REF: Final = "#/components/schemas/{name}"
EXTENSIBLE_NOTE: Final = "More may be added: ignore, or treat as generic, any that you do not know."
# This marks each branch that admits a later release's values. Without those, a schema is exact.
UNKNOWN: Final = "x-unknown"


def ref(name: str) -> Schema:
    return {"$ref": REF.format(name=name)}


def name_of(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def walk(value: Any) -> Iterator[Schema]:
    """Yield every dict in a JSON value, each before those that it holds."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from walk(inner)
