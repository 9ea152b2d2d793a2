"""The three forms of a username: the one that is shown, and two that are compared.

All three are stored. Changing `folded` or `skeleton` therefore needs a migration.
"""

import re
import secrets
from typing import Final

from dobon_project.core.api.text import fold_width, nfkc, normalize

from .unicode_data import prototypes

MAX_LENGTH: Final = 30

JOINERS: Final = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
# These choose how a letter is drawn, and so never tell two names apart.
INVISIBLE: Final = re.compile(f"[{JOINERS}\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")

# NFC would replace the CJK compatibility ideographs, which Japanese family names are written with.
_SAFE_TO_COMPOSE: Final = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")
_SEPARATORS: Final = re.compile("[-_・゠·‧]|(?<=[A-Za-z])[ー一ˉ]")  # ー can stand for a hyphen
# Keyboards differ in which of these they offer.
_SAME_PUNCTUATION: Final = str.maketrans("‘’゠", "''=")


def displayed(name: str) -> str:
    """Return the name as it is stored and shown: as typed, at the usual width, and composed."""
    return _SAFE_TO_COMPOSE.sub(lambda run: normalize("NFC", run[0]), fold_width(name.strip()))


def folded(name: str) -> str:
    """Return the form that identifies an account, whatever case or keyboard it is typed with."""
    caseless = nfkc(nfkc(INVISIBLE.sub("", name.strip())).casefold())
    return caseless.translate(_SAME_PUNCTUATION)


def skeleton(name: str) -> str:
    """Return a form that is equal for names that look alike: UTS 39's skeleton, without case."""
    # Some letters look alike only as capitals, such as "I" and "l", and some only in lower case.
    without_case = _skeleton(nfkc(INVISIBLE.sub("", name))).casefold()
    # UTS 39 keeps these apart, but they are easily taken for each other in a name.
    return re.sub("[ーˉ]", "-", _skeleton(without_case)).replace("i\N{COMBINING DOT ABOVE}", "i")


def words_of(name: str) -> list[str]:
    return [word for word in _SEPARATORS.split(name) if word]


def generate(prefix: str) -> str:
    return f"{prefix}-{secrets.token_hex(6)}"


def is_generated(name: str) -> bool:
    return re.fullmatch("(guest|deleted|player)-[0-9a-f]{12}", name) is not None


def _skeleton(text: str) -> str:
    return normalize("NFD", normalize("NFD", text).translate(prototypes()))
