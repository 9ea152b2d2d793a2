"""The OpenAPI schema. Requests come from their serializers and replies from their own types."""

from collections import defaultdict
from typing import Any

import msgspec
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter

from . import problems
from .endpoint import operation
from .errors import MEDIA_TYPE
from .fields import Input
from .problems import FieldError, Kind

REF = "#/components/schemas/{name}"

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": 255},
    OpenApiParameter.HEADER,
    description="Makes the request safe to retry: a repeat of an accepted one applies nothing.",
)


class ProblemDetails(msgspec.Struct):
    """An error (RFC 9457). Act on `code`; show `detail`. `errors` comes with `invalid`."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    errors: list[FieldError] | msgspec.UnsetType = msgspec.UNSET


# Collected while the operations are described, and defined once each by `add_reply_shapes`.
_shapes: dict[str, type] = {}
_problem_replies: dict[str, dict[str, Any]] = {}


class OperationSchema(AutoSchema):
    @property
    def declared(self) -> operation:
        declared: operation = getattr(self.view, self.method.lower()).operation
        return declared

    def get_operation_id(self) -> str:
        return self.declared.id

    def get_tags(self) -> list[str]:
        return [self.view.tag]  # type: ignore[attr-defined]

    def get_summary(self) -> str:
        return self.declared.id.replace("_", " ").capitalize()

    def get_auth(self) -> list[Any]:
        return [{"bearer": []}, *([{}] if self.declared.public else [])]

    def get_request_serializer(self) -> Any:
        return self.declared.body

    def get_response_serializers(self) -> None:
        return None

    def get_override_parameters(self) -> list[Any]:
        query = [self.declared.query] if self.declared.query else []
        return [*query, *([IDEMPOTENCY_KEY] if self.declared.takes_idempotency_key else [])]

    def _map_basic_serializer(self, serializer: Input, direction: Any) -> Any:
        shape = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        return shape and {**shape, "additionalProperties": False}

    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        declared = self.declared
        success: dict[str, Any] = {"description": "Done."}
        if declared.reply:
            success["content"] = {"application/json": {"schema": _refer_to(declared.reply)}}
        by_status = defaultdict(list)
        for kind in dict.fromkeys((*self._usual_problems(), *declared.problems)):
            by_status[kind.status].append(kind)
        shapes = dict(declared.problem_shapes)
        failures = {
            str(status): _problem_reply(kinds, shapes.get(status, ProblemDetails))
            for status, kinds in sorted(by_status.items())
        }
        return {str(declared.status): success, **failures}

    def _usual_problems(self) -> list[Kind]:
        usual = [problems.MALFORMED, problems.INVALID, problems.UNAUTHENTICATED]
        if "{" in self.path:
            usual.append(problems.NOT_FOUND)
        if self.method != "GET":
            usual.append(problems.TOO_LARGE)
        return [*usual, problems.SERVER_ERROR, problems.UNAVAILABLE]


def _problem_reply(kinds: list[Kind], shape: type) -> dict[str, Any]:
    codes = {"properties": {"code": {"enum": [kind.code for kind in kinds]}}}
    reply = {
        "description": "\n".join(f"- `{kind.code}`: {kind.detail}" for kind in kinds),
        "content": {MEDIA_TYPE: {"schema": {"allOf": [_refer_to(shape), codes]}}},
    }
    name = "_or_".join(kind.code for kind in kinds)
    if len(kinds) > 2 or _problem_replies.setdefault(name, reply) != reply:
        return reply
    return {"$ref": f"#/components/responses/{name}"}


def _refer_to(shape: type) -> dict[str, str]:
    _shapes[shape.__name__] = shape
    return {"$ref": REF.format(name=shape.__name__)}


def add_reply_shapes(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A drf-spectacular hook that defines the shapes which the operations refer to."""
    _roots, shapes = msgspec.json.schema_components(_shapes.values(), ref_template=REF)
    for shape in shapes.values():
        _require_defaulted_fields(shape)
    schemas = {**result["components"].get("schemas", {}), **shapes}
    result["components"]["schemas"] = dict(sorted(schemas.items()))
    result["components"]["responses"] = dict(sorted(_problem_replies.items()))
    return result


def _require_defaulted_fields(shape: dict[str, Any]) -> None:
    """A default makes a field optional to a reader of input. In a reply it is always there."""
    for name, field in shape.get("properties", {}).items():
        if "default" in field:
            del field["default"]
            shape["required"].append(name)
