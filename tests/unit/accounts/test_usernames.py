import unicodedata

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts import usernames

ORDINARY = [
    *("蓮", "김", "あ", "ㅋㅋ", "佐々木", "〇太郎", "𠮷田", "ルパンⅢ世", "x" * 30),
    *(
        "メアリー・アン",
        "ジャン゠ポール",
        "ג'ורג'",
        "迈克尔·乔丹",
        "Gal·la",
        "O'Brien",
        "D’Angelo",
        "צ׳רלי",
    ),
    *("น้ำตาล", "ຄຳ", "Արևիկ", "\ufa19田", "Nguyễn", "ᾍδης", "प्रिया", "མཚོ་སྐྱིད", "လျှို့"),
    *("علی\u200cرضا", "محمد\u200cرضا", "ශ්\u200dරී", "র\u200d্যাচেল", "葛\U000e0100城", "ᠠ\u180bᠨ"),
    *("ryoさん", "DJ山田タロウ", "민수kim", "Rajराज", "Иван_pro", "7עדי"),
    *("badminton", "guesthouse", "dobon-1", "bot-2", "ドボン太郎"),
]


def refusal(name):
    try:
        usernames.validate_spelling(usernames.displayed(name))
        usernames.validate_not_reserved(usernames.displayed(name))
    except ValidationError as error:
        return error.code, error.message
    return None


@pytest.mark.parametrize("name", ORDINARY, ids=ascii)
def test_an_ordinary_name_is_accepted_and_shown_as_it_was_spelt(name):
    assert (refusal(name), usernames.displayed(name)) == (None, name)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("　ＡＫＩ ", "AKI"), ("ﾒｱﾘｰ･ｱﾝ", "メアリー・アン"), ("ｶﾞｸ", "ガク"), ("Jose\u0301", "José")],
)
def test_width_and_composition_are_evened_out(typed, shown):
    assert usernames.displayed(typed) == shown


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "2 to 30") for name in ("", "a", "é", "ー", "\u200d")),
        *((name, "at most 30") for name in ("x" * 31, "蓮" * 31)),
        *(
            ("a b", "a space"),
            ("山田\u3000太郎", "a space"),
            ("a.b", "U+002E"),
            ("a@b", "U+0040"),
            ("a=b", "U+003D"),
            ("'ab", "U+0027"),
        ),
        *(("a''b", "U+0027"), ("Mary・Ann", "U+30FB"), ("a\u3164", "U+3164"), ("😀😀", "U+1F600")),
        *(("a\u034fb", "U+034F"), ("a\u202eb", "U+202E"), ("\u0301ab", "U+0301")),
        *(("ry\u200do", "U+200D"), ("山\u200c田", "U+200C"), ("ry\ufe0fo", "U+FE0F")),
        *(("\u200dعلی", "U+200D"), ("葛\U000e0100\U000e0100", "U+E0100"), ("\ud800a", "U+D800")),
        *(("ry\u043e-t", "“о” (U+043E)"), ("\u0391lice", "U+0391"), ("あ가", "mixes alphabets")),
        *(("a\u0301\u0302\u0303b", "too many"), ("e\u0301\u0301b", "too many")),
        *(("ก\u0e49\u0e49", "too many"), ("山\u0300\u0301\u0302\u0303\u0304", "too many")),
    ],
    ids=ascii,
)
def test_a_refusal_names_its_cause(name, cause):
    code, message = refusal(name)
    assert code == "invalid"
    assert cause in message


@pytest.mark.parametrize(
    "name",
    [
        *("admin", "ADMIN", "ａｄｍｉｎ", "adrnin", "ADMlN", "admin_2", "a-d-m-i-n", "𝐚𝐝𝐦𝐢𝐧"),
        *(
            "Dobon",
            "D0bon",
            "dobon-support",
            "dobon_team",
            "ドボン運営チーム",
            "guestー1a2b",
            "ゲスト4cb",
            "ボット7",
            "あなた",
            "運営",
            "ドボン公式",
        ),
        *("guest-0123456789ab", "Guest_4f2", "deleted-0123456789ab", "de1eted-x", "ゲスト・4f2"),
    ],
    ids=ascii,
)
def test_the_services_own_names_are_reserved(name):
    assert refusal(name)[0] == "reserved"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *(("coco", "сосо"), ("POP", "ΡΟΡ"), ("Alice", "aIice"), ("ryo", "ry0"), ("mio", "rnio")),
        *(
            ("カナ", "力ナ"),
            ("ユーコ", "ユ一コ"),
            ("タロウ", "夕口ウ"),
            ("へい", "ヘい"),
            ("ryo-t", "ryoーt"),
        ),
        *(("مريم", "مریم"), ("mia", "mi\u0307a"), ("葛城", "葛\U000e0100城")),
    ],
    ids=ascii,
)
def test_names_that_look_alike_share_a_skeleton(first, second):
    assert usernames.skeleton(first) == usernames.skeleton(second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Lisa", "Lila"),
        ("ali", "all"),
        ("José", "Jose"),
        ("あき", "アキ"),
        ("ハル", "バル"),
        ("a_b", "a-b"),
    ],
)
def test_names_that_differ_to_the_eye_do_not(first, second):
    assert usernames.skeleton(first) != usernames.skeleton(second)


def test_stored_skeletons_are_still_right():
    """If new Unicode data changes one of these, a migration must compute them all again."""
    assert usernames.skeleton("Mio-10_ロー") == "rnio-lo_口-"
    assert len(usernames.unicode_data.prototypes()) == 7747


@settings(derandomize=True, max_examples=300)
@given(st.text(st.characters(categories=["L", "Mn", "Mc", "Nd"]), min_size=2, max_size=8))
def test_a_name_is_found_by_the_key_that_the_first_release_stored(typed):
    stored = unicodedata.normalize("NFKC", usernames.forms.INVISIBLE.sub("", typed)).strip()
    key = unicodedata.normalize("NFKC", stored.casefold())
    assert usernames.folded(stored) == key
    if refusal(typed) is None:
        assert usernames.folded(usernames.displayed(typed)) == key
