"""The settings of one OpenID Connect provider."""

import re
from typing import Annotated, Final

from msgspec import Meta, Struct

# Only a provider on this machine may do without TLS.
SECURE_URL: Final = re.compile(r"https://[^/?#\s]|http://(127\.0\.0\.1|localhost)(:\d+)?(/|$)")

_Text = Annotated[str, Meta(min_length=1)]


class SigningKey(Struct, frozen=True, forbid_unknown_fields=True):
    """What Apple gives in place of a client secret: a key with which to sign one."""

    team_id: _Text
    key_id: _Text
    private_key: _Text

    def __post_init__(self) -> None:
        from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey
        from cryptography.hazmat.primitives.serialization import load_pem_private_key

        try:
            key = load_pem_private_key(self.private_key.encode(), None)
        except (TypeError, ValueError):
            key = None
        if not isinstance(key, EllipticCurvePrivateKey):
            raise ValueError("private_key must be the whole text of the .p8 file")


class Provider(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern="^[a-z0-9-]{1,30}$")]
    name: _Text
    issuer: str
    client_id: _Text
    client_secret: str = ""
    signing_key: SigningKey | None = None
    app_client_ids: tuple[_Text, ...] = ()  # of native apps, whose ID tokens are accepted too
    scope: str = "openid"

    def __post_init__(self) -> None:
        if not SECURE_URL.match(self.issuer):
            raise ValueError("issuer must be an https URL")
        if "openid" not in self.scope.split():
            raise ValueError("scope must include openid")

    def __repr__(self) -> str:
        return f"Provider({self.id!r})"  # Django's debug page shows settings
