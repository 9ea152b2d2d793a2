"""Names, passwords and addresses that releases treat differently. Their owners must log in."""

import unicodedata

from .scenarios import PASSWORD, ok

COMPOSED = "mañana-häuser"
LOGINS = [
    *({"username": name} for name in ("ryo-t", "ry\u043e-t", "coco", "сосо", "Alice", "AIice")),
    *({"username": name} for name in ("admin", "guest-0123456789ab", "deleted-0123456789ab")),
    *({"username": name} for name in ("z" + "\u0334\u0316\u0353" * 4, "محـمد", "ㅋㅋ", "ﾕｰｻﾞｰ")),
    *(
        {"username": name}
        for name in ("น้ำตาล", "\ufa19田", "蓮", "メアリー・アン", "葛\U000e0100城")
    ),
    {"username": "composed", "password": COMPOSED},
    {"username": "decomposed", "password": unicodedata.normalize("NFD", COMPOSED)},
    {"username": "half-composed", "password": "mañana-ha\u0308user"},
    {"username": "spaces", "password": " no\u00a0break\u3000space\t"},
    {"username": "full-width", "password": "ｐａｓｓｗｏｒｄ１"},
    {"username": "ayu", "email": "Ayu@bücher.example"},
    {"username": "max", "email": "max@straße.example"},
    {"username": "other-max", "email": "max@strasse.example"},
    {"username": "heart", "email": "me@i❤.example"},
]


def store_logins(service):
    """Signs up with each that the release accepts, and returns those with their accounts."""
    stored = []
    for login in LOGINS:
        typed = {"password": PASSWORD, **login}
        reply = service.client().post("/accounts", json=typed)
        if reply.status_code not in (400, 409):
            stored.append({"typed": typed, **ok(reply)})
    service.sql("UPDATE accounts_account SET email_verified = true WHERE email <> ''")
    return stored


def check_logins(service, stored):
    with service.client() as client:
        for entry in stored:
            typed, then = entry["typed"], entry["account"]
            for name in {typed["username"], then["username"], then["email"]} - {None}:
                login = {"username": name, "password": typed["password"]}
                session = ok(client.post("/login", json=login))
                assert session["account"]["id"] == then["id"], name

            # A client's settings form sends back what it was given.
            fields = {"username": then["username"], "email": then["email"]}
            old_token = {"Authorization": f"Bearer {entry['token']}"}
            now = ok(client.patch("/me", json=fields, headers=old_token))
            assert {name: now[name] for name in fields} == fields
            assert now["email_verified"] == bool(then["email"])
