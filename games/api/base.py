"""What the routes on a game share."""

from hashlib import sha256
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller, caller_if_any
from dobon_project.core.api.endpoint import Endpoint
from dobon_project.core.api.problems import FieldError, Problem, invalid
from games.problems import conflict
from games.selectors.games import view_of
from games.services.store.idempotency import Retry
from games.services.store.locking import Refused


class GameEndpoint(Endpoint):
    tag = "games"

    def handle_exception(self, exc: Exception) -> Response:
        return super().handle_exception(self._problem(exc) if isinstance(exc, Refused) else exc)

    def retry(self, request: Request, game_id: UUID | None = None) -> Retry | None:
        """Two bodies are the same if they are the same JSON, in any order and spacing."""
        key = request.META.get("HTTP_IDEMPOTENCY_KEY")
        if key is None:
            return None
        if not (0 < len(key) <= 255 and key.isascii() and key.isprintable()):
            detail = _("Must be 1 to 255 printable ASCII characters.")
            raise invalid(FieldError("Idempotency-Key", "invalid", detail))
        asked = msgspec.json.encode([game_id, self.raw_body], order="sorted")
        return Retry(caller(request), key, sha256(asked).hexdigest())

    def _problem(self, refused: Refused) -> Problem:
        if refused.refusal == "suit_not_allowed":
            return invalid(FieldError("suit", "not_allowed", _("That card names no suit.")))
        view = view_of(refused.game, caller_if_any(self.request))
        return Problem(conflict(refused.refusal), game=view)
