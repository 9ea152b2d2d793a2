"""What the web app's account forms need of the API."""

import pytest

from tests.support.client import PASSWORD

MISTAKES = [
    ("/accounts", {"username": "", "password": PASSWORD}, "Enter a username", "ユーザー名を"),
    ("/accounts", {"username": "ben", "password": "short"}, "at least 8", "パスワードは 8 文字"),
    ("/accounts", {"username": "ben", "password": "x" * 257}, "at most 256", "パスワードは 256"),
    ("/login", {"username": " ", "password": PASSWORD}, "Enter a username", "ユーザー名を"),
    ("/login", {"username": "aki", "password": ""}, "Enter a password", "パスワードを"),
    ("/password-reset", {"email": " "}, "Enter an e-mail address", "メールアドレスを"),
    ("/password-reset", {"email": "aki"}, "such as name@example.com", "のような形式"),
    ("/password-reset", {"email": "あき@example.com"}, "A to Z", "半角の英数字"),
    ("/me/email/verification/confirm", {"code": " "}, "Enter the code", "コードを入力"),
    ("/me/tokens", {"name": " ", "scopes": ["read"]}, "Give the token a name", "トークンの名前"),
    ("/me/tokens", {"name": "bot", "scopes": []}, "Choose at least one", "1 つ以上"),
]


def test_a_mistake_is_explained_in_a_players_words(aki):
    for path, body, english, japanese in MISTAKES:
        for language, words in (("en", english), ("ja", japanese)):
            (error,) = aki.send("POST", path, body, {"Accept-Language": language})["errors"]
            assert words in error["detail"]


@pytest.mark.parametrize("change", [{}, {"email": "new@example.com"}, {"email": None}])
def test_a_current_password_is_checked_whenever_it_is_sent(aki, change):
    before = aki.patch("/me", email="aki@example.com").ok()
    refused = aki.patch("/me", **change, current_password="not my password")
    assert (refused.faults, aki.get("/me")) == ({"current_password": "incorrect"}, before)
    assert aki.patch("/me", **change, current_password=PASSWORD).ok() == before | change
