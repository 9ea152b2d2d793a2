"""Describes each route for OpenAPI from its `operation` decorator."""

from collections import defaultdict
from typing import Any, get_args

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter

from dobon_project.core.api import problems
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.problems import ProblemType
from dobon_project.core.api.scopes import AppScope

from .components import limit_header_refs, problem_response_schema, ref_to
from .text_bodies import event_stream, text_file

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": 255},
    OpenApiParameter.HEADER,
    description="Makes the request safe to retry: a repeat of an accepted one applies nothing.",
)
LAST_EVENT_ID = OpenApiParameter(
    "Last-Event-ID",
    {"type": "integer", "minimum": 0},
    OpenApiParameter.HEADER,
    description="Where to resume. It overrides `after`.",
)
IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match",
    str,
    OpenApiParameter.HEADER,
    description="The `ETag` of an earlier reply. If that one is still current, the answer is 304.",
)
ETAG = {"description": "It changes when the reply does.", "schema": {"type": "string"}}
ASK_AGAIN = {
    "description": "The seconds to wait before asking again.",
    "schema": {"type": "integer"},
}


class OperationSchema(AutoSchema):
    @property
    def declared(self) -> operation:
        declared: operation = getattr(self.view, self.method.lower()).operation
        return declared

    def get_operation(self, *arguments: Any, **options: Any) -> dict[str, Any] | None:
        described = super().get_operation(*arguments, **options)
        return described and {**described, "responses": self._responses()}

    def get_operation_id(self) -> str:
        return self.declared.id

    def get_tags(self) -> list[str]:
        return [self.view.tag]  # type: ignore[attr-defined]

    def get_summary(self) -> str:
        return self.declared.id.replace("_", " ").capitalize()

    def get_auth(self) -> list[Any]:
        scopes = [self.declared.scope] if self.declared.scope else []
        ways: list[tuple[Any, bool]] = [
            ({"bearer": scopes}, True),
            ({"oauth": scopes}, set(scopes) <= set(get_args(AppScope))),
            ({"ticket": []}, self.declared.streams),
            ({}, self.declared.public),
        ]
        return [way for way, applicable in ways if applicable]

    def get_request_serializer(self) -> Any:
        return self.declared.body

    def get_response_serializers(self) -> Any:
        return {}  # responses are msgspec structs, which `get_operation` describes

    def get_override_parameters(self) -> list[Any]:
        declared = self.declared
        return [
            *([declared.query] if declared.query and declared.query().fields else []),
            *([IDEMPOTENCY_KEY] if self.method == "POST" else []),
            *([LAST_EVENT_ID] if declared.streams else []),
            *([IF_NONE_MATCH] if declared.conditional else []),
        ]

    def _responses(self) -> dict[str, Any]:
        by_status = defaultdict(list)
        for problem in (*self._common_problems(), *self.declared.problems):
            by_status[problem.status].append(problem)
        failures = {
            str(status): problem_response_schema(by_status[status]) for status in sorted(by_status)
        }
        successes = self._successes()
        headers = limit_header_refs() if self.declared.rate != "unlimited" else {}
        if self.declared.conditional:
            successes["304"] = {"description": "Not changed."}
            headers["ETag"] = ETAG
        if headers:
            for response in successes.values():
                response["headers"] = headers
        if pending := self.declared.pending:
            successes["202"] = {
                "description": "Not ready yet.",
                "content": {"application/json": {"schema": ref_to(pending)}},
                "headers": {**headers, "Retry-After": ASK_AGAIN},
            }
        return {**successes, **failures}

    def _successes(self) -> dict[str, Any]:
        status, reply = str(self.declared.status), self.declared.reply
        if file_type := self.declared.file_type:
            return {status: {"description": "Done.", "content": text_file(file_type)}}
        if reply is None:
            return {status: {"description": "Done."}}
        if not self.declared.streams:
            content = {"application/json": {"schema": ref_to(reply)}}
            return {status: {"description": "Done.", "content": content}}
        description = f"Server-sent events, whose `data` is the JSON of `{reply.__name__}`."
        successes = {status: {"description": description, "content": event_stream(reply)}}
        if self.view.finite:  # type: ignore[attr-defined]
            successes["204"] = {"description": "Nothing more will come. Do not reconnect."}
        return successes

    def _common_problems(self) -> list[ProblemType]:
        declared = self.declared
        applies = [
            (problems.MALFORMED, True),
            (problems.INVALID, True),
            (problems.UNAUTHENTICATED, True),
            (problems.SCOPE_MISSING, declared.scope is not None),
            (problems.SUSPENDED, True),
            (problems.NOT_FOUND, "{" in self.path),
            (problems.TOO_LARGE, self.method != "GET"),
            (problems.KEY_REUSED, self.method == "POST"),
            (problems.THROTTLED, declared.rate != "unlimited"),
            (problems.SERVER_ERROR, True),
            (problems.UNAVAILABLE, True),
        ]
        return [problem for problem, applicable in applies if applicable]
