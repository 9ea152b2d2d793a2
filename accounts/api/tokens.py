"""Endpoints that list, create and revoke tokens, and issue stream tickets."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, cast, get_args
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import Struct
from msgspec.structs import asdict
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from accounts.models import Token
from accounts.problems import NO_SUCH_TOKEN, TOO_MANY_TOKENS
from accounts.services.auth.revocation import revoke_with_all_it_made
from accounts.services.auth.tokens import (
    STREAM_TICKET_LIFETIME,
    create_token,
    issue_stream_ticket,
    own_tokens,
    revoke,
    unexpired_tokens,
)
from dobon_project.core.api.compression import Secret
from dobon_project.core.api.endpoint import Endpoint, operation, require_scope
from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    ListField,
    StrictCharField,
    StrictSerializer,
    require_string,
)
from dobon_project.core.api.openapi.components import component_name
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.api.problems import Problem
from dobon_project.core.api.scopes import Scope
from dobon_project.core.timestamps import Timestamp, timestamp

from .authentication import caller, token_of


class AwareDateTimeField(serializers.DateTimeField):
    def to_internal_value(self, data: Any) -> datetime:
        try:
            moment = datetime.fromisoformat(require_string(data).strip().upper())
            if moment.tzinfo:
                return moment.astimezone(UTC)
        except (ValueError, OverflowError):
            pass
        raise ValidationError(_("Must be a time with its zone, such as 2027-01-05T10:00:00Z."))


class TokenInput(StrictSerializer):
    name = StrictCharField(
        max_length=100,
        error_messages={
            "blank": gettext_lazy("Give the token a name."),
            "max_length": gettext_lazy("A name can have at most {max_length} characters."),
        },
    )
    scopes = ListField(
        child=CaseInsensitiveChoiceField(get_args(Scope)),
        allow_empty=False,
        error_messages={"empty": gettext_lazy("Choose at least one.")},
    )
    expires_at = AwareDateTimeField(default=None, allow_null=True)

    def validate_scopes(self, scopes: list[Scope]) -> list[Scope]:
        return [scope for scope in get_args(Scope) if scope in scopes]


class RevocationQuery(StrictSerializer):
    cascade = serializers.BooleanField(
        default=False,
        help_text="Also end the tokens, webhooks and app connections that the token made, and "
        "whatever those tokens made.",
    )


class TokenView(Struct):
    """A token, without its secret. `name` is null for a token that came from logging in. `current`
    is true for the token that made this request."""

    id: UUID
    name: str | None
    scopes: list[Scope]
    created_at: Timestamp
    expires_at: Timestamp | None
    current: bool


class NewToken(TokenView):
    """A new token. Its secret, `token`, is shown only this once."""

    token: Secret


class TokenPage(Page[TokenView]):
    pass


@component_name("Ticket")
class NewStreamTicket(Struct):
    """A stream ticket. It opens streams until `expires_at`, and an open stream outlasts it."""

    ticket: Secret
    expires_at: Timestamp


class TokenListApi(Endpoint):
    tag = "tokens"

    @operation("list_tokens", TokenPage, "account", query=PageQuery)
    def get(self, request: Request) -> TokenPage:
        """The account's valid tokens, newest first. Those of connected apps are left out."""
        own = unexpired_tokens() & own_tokens(caller(request))
        tokens, next_page = paginate(request, self.query, own, ["-created_at", "id"])
        return TokenPage([token_view(token, request) for token in tokens], next_page)

    @operation(
        "create_token", NewToken, "account", status=201, body=TokenInput, problems=[TOO_MANY_TOKENS]
    )
    def post(self, request: Request) -> NewToken:
        """Creates a token. It cannot have more scopes or a later expiry than the calling token."""
        for scope in self.body["scopes"]:
            require_scope(request, scope)
        token, secret = create_token(parent=token_of(request), **self.body)
        return NewToken(**asdict(token_view(token, request)), token=secret)


class TokenDetailApi(Endpoint):
    tag = "tokens"

    @operation("revoke_token", None, "account", status=204, query=RevocationQuery)
    def delete(self, request: Request, token_id: UUID) -> None:
        """Revokes a token, and closes its streams."""
        account = caller(request)
        if self.query["cascade"]:
            revoked = revoke_with_all_it_made(account, token_id, sparing=token_of(request))
        else:
            revoked = bool(revoke(own_tokens(account).filter(id=token_id)))
        if not revoked:
            raise Problem(NO_SUCH_TOKEN)


class StreamTicketApi(Endpoint):
    tag = "tokens"

    @operation("create_stream_ticket", NewStreamTicket, "read", status=201, idempotency="last_step")
    def post(self, request: Request) -> HttpResponse:
        """Issues a ticket for a stream's `?ticket=`, as EventSource cannot send a token."""
        # A later repeat gets a new ticket, because the first would expire before it is used.
        self.keyed = self.keyed and replace(self.keyed, lifetime=STREAM_TICKET_LIFETIME / 2)
        return self.once(lambda: _new_ticket(token_of(request)))


def _new_ticket(token: Token) -> NewStreamTicket:
    ticket, secret = issue_stream_ticket(token=token)
    return NewStreamTicket(secret, timestamp(ticket.expires_at))


def token_view(token: Token, request: Request) -> TokenView:
    return TokenView(
        id=token.id,
        name=token.name or None,
        scopes=cast(list[Scope], token.scopes),
        created_at=timestamp(token.created_at),
        expires_at=timestamp(token.expires_at) if token.expires_at else None,
        current=token == token_of(request),
    )
