"""The password hasher."""

from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher

from dobon_project.core.cpu_affinity import unpinned


class Argon2(Argon2PasswordHasher):
    """Django's Argon2 hasher, allowed to run on any core.

    A web process is pinned to one core, where the hash's eight threads would delay moves.
    """

    @unpinned()
    def encode(self, password: Any, salt: Any) -> str:
        return super().encode(password, salt)

    @unpinned()
    def verify(self, password: Any, encoded: str) -> bool:
        return super().verify(password, encoded)
