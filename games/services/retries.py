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
        if earlier:
            self._refuse_reuse(earlier)
        return earlier is not None

    def accept(self, game_id: UUID) -> UUID:
        """Use up the key, and return the game of whichever copy of the request was first.

        A copy in another transaction makes this wait on the unique index until that one ends.
        """
        first, _ = IdempotencyKey.objects.get_or_create(
            account=self.account,
            key=self.key,
            defaults={"fingerprint": self.fingerprint, "game_id": game_id},
        )
        self._refuse_reuse(first)
        return first.game_id

    def _refuse_reuse(self, used: IdempotencyKey) -> None:
        if used.fingerprint != self.fingerprint:
            raise Problem(KEY_REUSED)
