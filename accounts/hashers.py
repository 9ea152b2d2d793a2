"""The password hasher."""

from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher

from dobon_project.core.cpu_affinity import unpinned
from dobon_project.core.db.connections import release_connection


class Argon2(Argon2PasswordHasher):
    """Django's Argon2id hasher, on any core and with no database connection held.

    A web process is pinned to one core, where a hash would delay moves. A stored hash names its own
    parameters, so one made with Django's (100 MiB and eight threads) still verifies.
    """

    # These are the first parameters that OWASP's Password Storage Cheat Sheet recommends.
    memory_cost = 46 * 1024  # KiB
    time_cost = 1
    parallelism = 1

    @unpinned()
    def encode(self, password: Any, salt: Any) -> str:
        release_connection()
        return super().encode(password, salt)

    @unpinned()
    def verify(self, password: Any, encoded: str) -> bool:
        release_connection()
        return super().verify(password, encoded)
