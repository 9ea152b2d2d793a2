import gettext

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from tests.support.service import ROOT

CATALOGUE = ROOT / "dobon_project/locale/ja/LC_MESSAGES"


def test_every_message_is_translated_and_compiled():
    """If this fails, run scripts/translate."""
    keywords = {**DEFAULT_KEYWORDS, "gettext_lazy": None}
    in_code = {
        found[2]
        for package in ("accounts", "dobon_project", "games")
        for found in extract_from_dir(ROOT / package, keywords=keywords)
    }
    with (CATALOGUE / "django.po").open("rb") as po, (CATALOGUE / "django.mo").open("rb") as mo:
        written = {message.id: message.string for message in read_po(po) if message.id}
        compiled = gettext.GNUTranslations(mo)
    assert {message: compiled.gettext(message) for message in in_code} == written
