"""The password hasher."""

from typing import Any, Final
from unicodedata import normalize

from django.contrib.auth.hashers import Argon2PasswordHasher
from precis_i18n import get_profile

from dobon_project.core.cpu_affinity import unpinned
from dobon_project.core.db.connections import release_connection

_OPAQUE_STRING: Final = get_profile("OpaqueString")  # RFC 8265's profile for passwords
# Normalising takes quadratic time, and the admin's login form takes a password of any length.
_LONGEST: Final = 1024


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
        return super().encode(_prepared(password), salt)

    @unpinned()
    def verify(self, password: Any, encoded: str) -> bool:
        release_connection()
        verify = super().verify
        return any(verify(spelling, encoded) for spelling in _spellings(password))


def _prepared(password: str) -> str:
    """Return the form that is the same from every keyboard: composed, and with ordinary spaces."""
    return password if len(password) > _LONGEST else _OPAQUE_STRING.apply_five_rules(password)


def _spellings(password: str) -> list[str]:
    """Return the forms that may have been hashed. Before version 0.4 that was the one as typed."""
    if len(password) > _LONGEST:
        return [password]
    composed, decomposed = normalize("NFC", password), normalize("NFD", password)
    return list(dict.fromkeys([_prepared(password), password, composed, decomposed]))
