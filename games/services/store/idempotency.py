"""Idempotency keys: a repeat of an accepted request applies nothing."""

from dataclasses import dataclass
from uuid import UUID

from accounts.models import Account
from dobon_project.core.api.problems import KEY_REUSED, Problem
from dobon_project.core.db import prepared
from dobon_project.core.db.statement import Statement
from games.models import Game, IdempotencyKey

from .change import Change, change_game
from .current import current_game
from .draft import Draft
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

    def claim(self, game_id: UUID | None = None) -> bool:
        """Store the key of a request that saves no game, in the caller's transaction.

        Returns False if the request is a repeat. Raises a problem if the key was used for another.
        """
        stored, is_new = IdempotencyKey.objects.get_or_create(
            {"fingerprint": self.fingerprint, "game_id": game_id},
            account_id=self.account_id,
            key=self.key,
        )
        if stored.fingerprint != self.fingerprint:
            raise Problem(KEY_REUSED)
        return is_new


def change_game_once(
    game_id: UUID,
    change: Change,
    account: Account,
    idempotency: IdempotentRequest | None,
    *,
    admits: bool = False,
) -> Game:
    """As `change_game`, but a repeat applies nothing and returns the game as it is now.

    A change that `admits` the account does not need it to be able to see the game beforehand.
    """

    def keyed_change(draft: Draft) -> None:
        if idempotency:
            draft.preconditions.append(idempotency)
        change(draft)

    try:
        game = change_game(game_id, keyed_change, None if admits else account)
    except AlreadyAccepted:
        return current_game(game_id, account)
    if idempotency:
        idempotency.claim(game_id)  # a change that did nothing has not stored its key
    return game
