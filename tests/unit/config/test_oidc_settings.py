import json

import pytest
from django.core.exceptions import ImproperlyConfigured

from dobon_project.config.oidc import oidc_providers

LINE = {"id": "line", "name": "ライン", "issuer": "https://access.line.me", "client_id": "1"}


def test_the_list_may_be_given_itself_or_as_a_file(tmp_path):
    text, file = (
        json.dumps([LINE | {"client_secret": "hidden"}], ensure_ascii=False),
        tmp_path / "p",
    )
    file.write_text(text + "\r\n", "utf-8-sig")
    (provider,) = oidc_providers(f" {text}\n")
    assert oidc_providers(str(file)) == [provider]
    assert (provider.name, oidc_providers(" ")) == ("ライン", [])
    assert "hidden" not in repr(provider)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("providers.json", "absolute path"),
        ("/no/such/file", "cannot read /no/such/file"),
        (LINE, "Expected `array`"),
        ([LINE | {"secret": "s"}], "unknown field `secret`"),
        ([LINE | {"client_id": 1}], "client_id"),
        ([LINE | {"id": "LINE Login"}], "id"),
        ([LINE | {"issuer": "http://access.line.me"}], "issuer must be an https URL"),
        ([LINE | {"scope": "profile"}], "scope must include openid"),
        ([LINE | {"signing_key": {"team_id": "t", "key_id": "k", "private_key": "x"}}], ".p8 file"),
        ([LINE, LINE], "the same id"),
        ([LINE, LINE | {"id": "other"}], "the same issuer"),
    ],
    ids=range(11),
)
def test_a_bad_setting_is_named(setting, cause):
    with pytest.raises(ImproperlyConfigured, match="DOBON_OIDC_PROVIDERS") as raised:
        oidc_providers(setting if isinstance(setting, str) else json.dumps(setting))
    assert cause in str(raised.value)
