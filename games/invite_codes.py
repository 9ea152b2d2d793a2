"""The codes that admit to a club or a private table. People read them out, and type them."""

import secrets
from typing import Final
from uuid import UUID

from django.utils.crypto import constant_time_compare, salted_hmac

from dobon_project.core.api.text import normalize_text

_ALPHABET: Final = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # no 0, 1, I or O
_LENGTH: Final = 12  # 60 bits


def new_code() -> str:
    return _spell(secrets.token_bytes(_LENGTH))


def code_of_game(game_id: UUID) -> str:
    """A table's code is derived from its id, so games of every release have one."""
    return _spell(salted_hmac("game invite code", game_id.bytes, algorithm="sha256").digest())


def is_same_code(typed: str, code: str) -> bool:
    """Compare in any case or width, and whatever spaces or hyphens were put in."""
    letters = filter(str.isalnum, normalize_text(typed).upper().replace("ー", ""))
    return constant_time_compare("".join(letters), code)


def _spell(randomness: bytes) -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in randomness[:_LENGTH])
