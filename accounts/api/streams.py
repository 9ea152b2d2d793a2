"""The base class of streaming endpoints: stream tickets, resuming, and the cap on open streams."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from accounts.services.auth.tokens import token_is_valid, token_topic
from dobon_project.core.api.endpoint import Endpoint
from dobon_project.core.api.fields import SequenceField, StrictCharField, StrictSerializer
from dobon_project.core.api.rate_limiting.addresses import limited_address
from dobon_project.core.realtime.deferred import (
    Feed,
    Stream,
    StreamAuth,
    can_defer,
    defer,
    sse_response,
)
from dobon_project.core.realtime.stream_limits import (
    STREAMS_PER_ACCOUNT,
    STREAMS_PER_ADDRESS,
    acquire_lease,
)

from .authentication import BearerAuthentication, StreamTicketAuthentication, token_of


class StreamQuery(StrictSerializer):
    after = SequenceField(required=False, help_text="The last event id already seen.")
    ticket = StrictCharField(
        required=False,
        help_text="A stream ticket from `POST /me/stream-tickets`, in place of a token.",
    )


class _LastEventIdHeader(StrictSerializer):
    def get_fields(self) -> dict[str, SequenceField]:  # type: ignore[override]
        return {"Last-Event-ID": SequenceField()}


class StreamEndpoint(Endpoint):
    authentication_classes = [BearerAuthentication, StreamTicketAuthentication]
    finite = False  # whether the stream has a last event, after which a request for it gets 204

    def resume_point(self, request: Request) -> int | None:
        """Return the id of the last event that the client has, if it sent one.

        `Last-Event-ID` overrides `?after=`, because EventSource reconnects to its original URL and
        reports its progress only in that header.
        """
        if last := request.headers.get("Last-Event-ID"):
            return int(_LastEventIdHeader.parse({"Last-Event-ID": last})["Last-Event-ID"])
        return self.query.get("after")

    def stream(
        self, request: Request, feed: Feed, may_read: Callable[[], bool] | None = None
    ) -> HttpResponse:
        """Count the stream against the caller's cap, and defer the request to the event loop.

        Whenever the token's topic is published, the stream ends unless the token is still valid
        and `may_read()` is true.
        """
        if not can_defer(request):
            return sse_response()
        if request.auth:
            token = token_of(request)
            is_valid = partial(_has_access, token.id, may_read)
            auth = StreamAuth(token_topic(token.id), is_valid, token.expires_at)
            lease = acquire_lease(str(token.account_id), STREAMS_PER_ACCOUNT)
        else:
            auth, lease = None, acquire_lease(limited_address(request), STREAMS_PER_ADDRESS)
        defer(request, Stream(feed, auth, lease))
        return sse_response()


def _has_access(token_id: UUID, may_read: Callable[[], bool] | None) -> bool:
    return token_is_valid(token_id) and (may_read is None or may_read())
