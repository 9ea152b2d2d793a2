"""The base class of the games app's views."""

from dataclasses import replace
from hashlib import sha256
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller, caller_if_any
from dobon_project.core.api.endpoint import Endpoint
from dobon_project.core.api.idempotency import idempotency_key
from dobon_project.core.api.problems import FieldError, Problem, invalid
from games.problems import conflict, describe_plan_refusal
from games.rules.moves import IllegalPlan
from games.selectors.games import game_view
from games.services.store.change import ActionRejected
from games.services.store.idempotency import IdempotentRequest


class GameEndpoint(Endpoint):
    tag = "games"

    def handle_exception(self, exc: Exception) -> Response:
        """Turn a refusal by the rules into an error response, as DRF does for other errors."""
        return super().handle_exception(
            self._problem_for(exc) if isinstance(exc, ActionRejected) else exc
        )

    def idempotent_request(
        self, request: Request, target: UUID | str | None = None
    ) -> IdempotentRequest | None:
        """The request's `Idempotency-Key` and fingerprint, or None if it has no such header.

        `target` is what the request acts on, so that one body sent to two routes is two requests.
        Bodies have the same fingerprint if they are the same JSON, in any key order and spacing.
        """
        if (key := idempotency_key(request)) is None:
            return None
        canonical = msgspec.json.encode([target, self.raw_body], order="sorted")
        return IdempotentRequest(caller(request).id, key, sha256(canonical).hexdigest())

    def idempotent_on_path(self, request: Request) -> IdempotentRequest | None:
        """The same, for a key that counts on this path alone.

        A client may send one key to several such routes, because releases before 0.8 ignored it.
        """
        keyed, path = self.idempotent_request(request), request.path_info.lower()
        return keyed and replace(keyed, key=sha256(f"{path} {keyed.key}".encode()).hexdigest())

    def _problem_for(self, rejected: ActionRejected) -> Problem:
        illegal, field = rejected.illegal, "suit"
        detail = _("That card names no suit.") if illegal.refusal == "suit_not_allowed" else ""
        if isinstance(illegal, IllegalPlan):
            field, detail = "next_turn.moves", describe_plan_refusal(illegal)
        if illegal.refusal == "suit_not_allowed":
            return invalid(FieldError(field, "not_allowed", detail))
        view = game_view(rejected.game, caller_if_any(self.request))
        return Problem(conflict(illegal.refusal), detail, game=view)
