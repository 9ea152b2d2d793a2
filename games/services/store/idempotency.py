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
    """A request's key, and a hash of its route and body."""

    account: Account
    key: str
    fingerprint: str

    def is_duplicate(self) -> bool:
        return self._recorded_game_id() is not None

    def record(self, game_id: UUID) -> UUID:
        """Use up the key, and return the game of whichever copy of the request was first.

        A copy in another transaction makes this wait on the unique index until that one ends.
        """
        row = self.account.id, self.key, self.fingerprint, game_id, timestamps.now()
        return game_id if prepared.run(INSERT_KEY, *row) else self._recorded_game_id() or game_id

    def _recorded_game_id(self) -> UUID | None:
        for fingerprint, game_id in prepared.run(FIND_KEY, self.account.id, self.key):
            if fingerprint != self.fingerprint:
                raise Problem(KEY_REUSED)
            return cast(UUID, game_id)
        return None
