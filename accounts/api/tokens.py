"""Endpoints that list, create and revoke tokens, and issue stream tickets."""

from datetime import UTC, datetime
from typing import Any, cast, get_args
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import Struct
from msgspec.structs import asdict
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from accounts.models import Token
from accounts.problems import NO_SUCH_TOKEN, TOO_MANY_TOKENS
from accounts.services.auth.tokens import (
    create_token,
    issue_stream_ticket,
    revoke,
    unexpired_tokens,
)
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

    token: str


class TokenPage(Page[TokenView]):
    pass


@component_name("Ticket")
class NewStreamTicket(Struct):
    """A stream ticket. It opens streams until `expires_at`, and an open stream outlasts it."""

    ticket: str
    expires_at: Timestamp


class TokenListApi(Endpoint):
    tag = "tokens"

    @operation("list_tokens", TokenPage, "account", query=PageQuery)
    def get(self, request: Request) -> TokenPage:
        """The account's valid tokens, newest first."""
        own = unexpired_tokens().filter(account=caller(request))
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

    @operation("revoke_token", None, "account", status=204)
    def delete(self, request: Request, token_id: UUID) -> None:
        """Revokes a token, and closes its streams."""
        if not revoke(caller(request).tokens.filter(id=token_id)):
            raise Problem(NO_SUCH_TOKEN)


class StreamTicketApi(Endpoint):
    tag = "tokens"

    @operation("create_stream_ticket", NewStreamTicket, "read", status=201)
    def post(self, request: Request) -> NewStreamTicket:
        """Issues a ticket for a stream's `?ticket=`, as EventSource cannot send a token."""
        ticket, secret = issue_stream_ticket(token=token_of(request))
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
