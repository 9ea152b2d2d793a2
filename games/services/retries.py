"""Idempotency keys: a repeat of an accepted request applies nothing."""

from dataclasses import dataclass
from uuid import UUID

from accounts.models import Account
from dobon_project.api.problems import Problem
from games.models import IdempotencyKey
from games.problems import KEY_REUSED


@dataclass(frozen=True)
class Retry:
    """A request's key, and a hash of its route and body."""

    account: Account
    key: str
    fingerprint: str

    def was_accepted(self) -> bool:
        earlier = IdempotencyKey.objects.filter(account=self.account, key=self.key).first()
        return earlier is not None and bool(self._game_of(earlier))

    def accept(self, game_id: UUID) -> UUID:
        """Use up the key, and return the game of whichever copy of the request was first.

        A copy in another transaction makes this wait on the unique index until that one ends.
        """
        first, _ = IdempotencyKey.objects.get_or_create(
            account=self.account,
            key=self.key,
            defaults={"fingerprint": self.fingerprint, "game_id": game_id},
        )
        return self._game_of(first)

    def _game_of(self, used: IdempotencyKey) -> UUID:
        if used.fingerprint != self.fingerprint:
            raise Problem(KEY_REUSED)
        return used.game_id
