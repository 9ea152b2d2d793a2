"""Idempotency keys: a repeat of an accepted request applies nothing."""

from dataclasses import dataclass
from typing import cast
from uuid import UUID

from accounts.models import Account
from dobon_project.core import timestamps
from dobon_project.core.api.problems import Problem
from dobon_project.core.db import prepared
from games.problems import KEY_REUSED

from .sql import FIND_KEY, INSERT_KEY


@dataclass(frozen=True)
class IdempotentRequest:
    """A request that has an `Idempotency-Key`. `fingerprint` is a hash of its game id and body.

    Both methods raise a problem if the account has used the key for a different request.
    """

    account: Account
    key: str
    fingerprint: str

    def is_duplicate(self) -> bool:
        """Whether this same request has been accepted before."""
        return self._recorded_game_id() is not None

    def record(self, game_id: UUID) -> UUID:
        """Store the key, and return the game id of whichever copy of the request came first.

        If another transaction is storing the same key, this waits on the unique index until that
        transaction ends.
        """
        row = self.account.id, self.key, self.fingerprint, game_id, timestamps.now()
        return game_id if prepared.run(INSERT_KEY, *row) else self._recorded_game_id() or game_id

    def _recorded_game_id(self) -> UUID | None:
        for fingerprint, game_id in prepared.run(FIND_KEY, self.account.id, self.key):
            if fingerprint != self.fingerprint:
                raise Problem(KEY_REUSED)
            return cast(UUID, game_id)
        return None
