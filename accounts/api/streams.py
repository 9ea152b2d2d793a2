"""What the routes that stream share: tickets, resuming, and the cap on open streams."""

from functools import partial

from django.http import HttpResponse
from rest_framework.request import Request

from accounts.services.auth.tokens import is_valid, token_topic
from dobon_project.core.api.endpoint import Endpoint
from dobon_project.core.api.fields import Input, Position, Text
from dobon_project.core.api.throttling import address_of
from dobon_project.core.realtime.deferred import (
    Feed,
    Permit,
    Stream,
    can_hold,
    hold,
    stream_opening,
)
from dobon_project.core.realtime.stream_limits import (
    STREAMS_PER_ACCOUNT,
    STREAMS_PER_ADDRESS,
    take_lease,
)

from .authentication import BearerAuthentication, TicketAuthentication, token_of


class StreamQuery(Input):
    after = Position(required=False, help_text="The last event id already seen.")
    ticket = Text(required=False, help_text="From `POST /me/stream-tickets`, in place of a token.")


class _Resumption(Input):
    def get_fields(self) -> dict[str, Position]:  # type: ignore[override]
        return {"Last-Event-ID": Position()}


class StreamEndpoint(Endpoint):
    authentication_classes = [BearerAuthentication, TicketAuthentication]

    def resume_point(self, request: Request) -> int | None:
        """The header wins: EventSource reconnects to its first URL, and adds where it got to."""
        if last := request.headers.get("Last-Event-ID"):
            return int(_Resumption.read({"Last-Event-ID": last})["Last-Event-ID"])
        return self.query.get("after")

    def stream(self, request: Request, feed: Feed) -> HttpResponse:
        if not can_hold(request):
            return stream_opening()
        if request.auth:
            token = token_of(request)
            permit = Permit(token_topic(token.id), partial(is_valid, token.id), token.expires_at)
            lease = take_lease(str(token.account_id), STREAMS_PER_ACCOUNT)
        else:
            permit, lease = None, take_lease(address_of(request), STREAMS_PER_ADDRESS)
        hold(request, Stream(feed, permit, lease))
        return stream_opening()
