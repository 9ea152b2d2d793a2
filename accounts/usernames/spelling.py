"""How a new username may be spelt, in its displayed form. A stored name need not be spelt so."""

import re
import unicodedata
from itertools import groupby, pairwise
from typing import Final

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from precis_i18n import get_profile

from dobon_project.core.api.text import excerpt, nfkc

from .forms import INVISIBLE, JOINERS, MAX_LENGTH, words_of
from .unicode_data import script_of

# As in O'Brien, 迈克尔·乔丹, ジャン＝ポール and ג'ורג'.
_MEDIAL_PUNCTUATION: Final = re.compile(
    r"(?<=[^-_])['‘’゠·‧](?=[^\W_])|(?<=[ァ-ー])=(?=[ァ-ー])|(?<=[א-ת])['’]"
)
_CATEGORIES: Final = ("Ll", "Lm", "Lo", "Lt", "Lu", "Mc", "Mn", "Nd")
# RFC 8264 allows these too. It says beside which letters the first three may stand.
_OTHER_CHARACTERS: Final = "・׳״་〇_-"
_RFC_8264: Final = get_profile("FreeFormClass")

_SHARED_SCRIPTS: Final = {"COMMON", "INHERITED"}
_WRITING_SYSTEMS: Final = ({"HAN", "HIRAGANA", "KATAKANA"}, {"HAN", "HANGUL"}, {"HAN", "BOPOMOFO"})
_LIKE_LATIN: Final = {"CHEROKEE", "CYRILLIC", "GREEK"}
_WITH_VARIANTS: Final = {"HAN", "MONGOLIAN", "MYANMAR"}
_WITHOUT_JOINERS: Final = {"LATIN"}.union(_SHARED_SCRIPTS, _LIKE_LATIN, *_WRITING_SYSTEMS)


def validate_spelling(name: str) -> None:
    _check_length(name)
    _check_characters(name)
    _check_marks(name)
    for word in words_of(name):
        _check_scripts(word)


def _check_length(name: str) -> None:
    letters = nfkc(INVISIBLE.sub("", name))
    # A letter that has no case is often a whole name, as 蓮 and 김 are.
    long_enough = len(letters) > 1 or (letters and unicodedata.category(letters) == "Lo")
    if len(name) > MAX_LENGTH:
        raise _invalid(_("A name can have at most 30 characters."))
    if not long_enough:
        raise _invalid(_("A name is 2 to 30 characters, or one such as “蓮”."))


def _check_characters(name: str) -> None:
    for found in INVISIBLE.finditer(name):
        if not _is_needed(found[0], after=name[: found.start()]):
            raise _bad_character(found[0])
    visible = _MEDIAL_PUNCTUATION.sub("-", INVISIBLE.sub("", name))
    for char in visible:
        if not all(map(_is_allowed, nfkc(char))):
            raise _bad_character(char)
    if unicodedata.category(nfkc(visible)[0]).startswith("M"):
        raise _bad_character(visible[0])
    try:
        _RFC_8264.enforce(visible)  # this also refuses the letters that are blank
    except UnicodeEncodeError as error:
        raise _bad_character(error.object[error.start]) from None


def _is_allowed(char: str) -> bool:
    return unicodedata.category(char) in _CATEGORIES or char in _OTHER_CHARACTERS


def _is_needed(invisible: str, *, after: str) -> bool:
    """Whether a joiner or a variation selector follows a letter of a script that uses it.

    RFC 8264 is stricter, and refuses names such as র‍্যাচেল. We need not be, because names are
    compared without these characters.
    """
    if not after or INVISIBLE.match(after[-1]):
        return False
    if invisible not in JOINERS:
        return script_of(after[-1]) in _WITH_VARIANTS
    scripts = (script for script in map(script_of, reversed(after)) if script != "INHERITED")
    return next(scripts, "COMMON") not in _WITHOUT_JOINERS


def _check_marks(name: str) -> None:
    """Refuse a pile of marks on one letter, by UTS 39's rules. Latin needs no more than two."""
    decomposed = unicodedata.normalize("NFKD", INVISIBLE.sub("", name))
    runs = ["".join(run) for _key, run in groupby(decomposed, _is_nonspacing)]
    for letters, marks in zip(runs[::2], runs[1::2], strict=False):
        most = 2 if letters[-1].isascii() else 4
        if len(marks) > most or any(first == second for first, second in pairwise(marks)):
            raise _invalid(_("“%s” has too many accents or marks.") % letters[-1])


def _is_nonspacing(char: str) -> bool:
    return unicodedata.category(char) == "Mn"


def _check_scripts(word: str) -> None:
    """Apply UTS 39's "moderately restrictive" level: Latin and at most one other writing system."""
    examples = {script_of(char): char for char in reversed(nfkc(word))}
    others = examples.keys() - _SHARED_SCRIPTS - {"LATIN"}
    is_one_system = len(others) <= 1 or any(others <= system for system in _WRITING_SYSTEMS)
    if not is_one_system or ("LATIN" in examples and others & _LIKE_LATIN):
        letters = (char for script, char in examples.items() if script not in _SHARED_SCRIPTS)
        detail = _("A word mixes alphabets: %s. Retype it, or put “_” or “-” between them.")
        raise _invalid(detail % ", ".join(map(_describe, sorted(letters))))


def _bad_character(char: str) -> ValidationError:
    if char.isspace():
        return _invalid(_("A name cannot hold a space. Use “_” or “-” in its place."))
    return _invalid(
        _("%s cannot be used there. Use letters, digits, “_” or “-”.") % _describe(char)
    )


def _describe(char: str) -> str:
    """Name a character so that its sender can find it, even if it is invisible or a look-alike."""
    return f"“{excerpt(char)}” (U+{ord(char):04X})"


def _invalid(detail: str) -> ValidationError:
    return ValidationError(detail, "invalid")
