"""Idempotency keys: a repeat of an accepted request applies nothing."""

from dataclasses import dataclass
from uuid import UUID

from dobon_project.core.api.problems import Problem
from dobon_project.core.db import prepared
from dobon_project.core.db.statement import Statement
from games.models import IdempotencyKey
from games.problems import KEY_REUSED

from .sql import FIND_KEY, INSERT_KEY, KEY_IS_UNUSED


class AlreadyAccepted(Exception):
    """An earlier copy of the request was accepted. It changed or created the game `game_id`."""

    def __init__(self, game_id: UUID) -> None:
        super().__init__(game_id)
        self.game_id = game_id


@dataclass(frozen=True)
class IdempotentRequest:
    """The precondition of a request that has an `Idempotency-Key`: that the key is unused.

    `fingerprint` is a hash of the request's target and body.
    """

    account_id: UUID
    key: str
    fingerprint: str

    def add_to(self, statement: Statement) -> None:
        statement.require(KEY_IS_UNUSED, key_owner=self.account_id, key=self.key)
        # The unique constraint stops a copy that is being stored at the same moment.
        statement.add(INSERT_KEY, conflict_on="key_used_once", fingerprint=self.fingerprint)

    def check(self) -> None:
        """Raise `AlreadyAccepted`, or a problem if the key was used for a different request."""
        for fingerprint, game_id in prepared.run(FIND_KEY, self.account_id, self.key):
            if fingerprint != self.fingerprint:
                raise Problem(KEY_REUSED)
            raise AlreadyAccepted(game_id)

    def claim(self) -> bool:
        """Store the key of a request that saves no game, in the caller's transaction.

        Returns False if the request is a repeat. Raises a problem if the key was used for another.
        """
        stored, is_new = IdempotencyKey.objects.get_or_create(
            account_id=self.account_id, key=self.key, defaults={"fingerprint": self.fingerprint}
        )
        if stored.fingerprint != self.fingerprint:
            raise Problem(KEY_REUSED)
        return is_new
