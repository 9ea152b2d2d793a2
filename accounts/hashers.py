from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher

from dobon_project.core.cpu_affinity import unpinned


class Argon2(Argon2PasswordHasher):
    """Django's, but its eight threads do not crowd the moves off a web process's one core."""

    @unpinned()
    def encode(self, password: Any, salt: Any) -> str:
        return super().encode(password, salt)

    @unpinned()
    def verify(self, password: Any, encoded: str) -> bool:
        return super().verify(password, encoded)
