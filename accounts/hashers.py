from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher

from dobon_project.core.cpu_affinity import on_any_core


class Argon2(Argon2PasswordHasher):
    """Django's, but its eight threads do not crowd the moves off a web process's one core."""

    @on_any_core()
    def encode(self, password: Any, salt: Any) -> str:
        return super().encode(password, salt)

    @on_any_core()
    def verify(self, password: Any, encoded: str) -> bool:
        return super().verify(password, encoded)
