"""The base class of streaming endpoints: stream tickets, resuming, and the cap on open streams."""

from functools import partial

from django.http import HttpResponse
from rest_framework.request import Request

from accounts.services.auth.tokens import token_is_valid, token_topic
from dobon_project.core.api.addresses import limited_address
from dobon_project.core.api.endpoint import Endpoint
from dobon_project.core.api.fields import SequenceField, StrictCharField, StrictSerializer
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

    def resume_point(self, request: Request) -> int | None:
        """Return the id of the last event that the client has, if it sent one.

        `Last-Event-ID` overrides `?after=`, because EventSource reconnects to its original URL and
        reports its progress only in that header.
        """
        if last := request.headers.get("Last-Event-ID"):
            return int(_LastEventIdHeader.parse({"Last-Event-ID": last})["Last-Event-ID"])
        return self.query.get("after")

    def stream(self, request: Request, feed: Feed) -> HttpResponse:
        """Count the stream against the caller's cap, and defer the request to the event loop."""
        if not can_defer(request):
            return sse_response()
        if request.auth:
            token = token_of(request)
            auth = StreamAuth(
                token_topic(token.id), partial(token_is_valid, token.id), token.expires_at
            )
            lease = acquire_lease(str(token.account_id), STREAMS_PER_ACCOUNT)
        else:
            auth, lease = None, acquire_lease(limited_address(request), STREAMS_PER_ADDRESS)
        defer(request, Stream(feed, auth, lease))
        return sse_response()
