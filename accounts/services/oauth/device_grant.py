"""The device grant (RFC 8628), for programs that have no browser."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from authlib.oauth2 import rfc8628
from django.conf import settings
from django.utils import timezone

from accounts.models import Account, DeviceCode
from accounts.services.auth.tokens import token_digest

from .apps import app_id_of
from .client import Client
from .grants import start_grant


class DeviceEndpoint(rfc8628.DeviceAuthorizationEndpoint[Client, Account]):
    EXPIRES_IN = 600

    def get_verification_uri(self) -> str:
        return f"{settings.PUBLIC_URL}/device"

    def generate_user_code(self) -> str:
        code = super().generate_user_code()
        is_taken = DeviceCode.objects.filter(user_code=code.replace("-", "")).exists()
        return self.generate_user_code() if is_taken else code

    def save_device_credential(
        self, client_id: str, scope: str | None, data: dict[str, Any]
    ) -> None:
        app_id = app_id_of(client_id)
        assert app_id
        DeviceCode.objects.create(
            digest=token_digest(data["device_code"]),
            user_code=data["user_code"].replace("-", ""),
            app_id=app_id,
            scopes=str(scope).split(),
            expires_at=timezone.now() + timedelta(seconds=self.EXPIRES_IN),
        )


@dataclass
class _Credential(rfc8628.DeviceCredentialMixin):
    row: DeviceCode

    def get_client_id(self) -> str:
        return self.row.app.client_id

    def get_scope(self) -> str:
        return " ".join(self.row.scopes)

    def get_user_code(self) -> str:
        return self.row.user_code

    def is_expired(self) -> bool:
        return self.row.expires_at <= timezone.now()


class DeviceGrant(rfc8628.DeviceCodeGrant[Client, Account, _Credential]):
    def query_device_credential(self, device_code: str) -> _Credential | None:
        row = (
            DeviceCode.objects.select_for_update().filter(digest=token_digest(device_code)).first()
        )
        return _Credential(row) if row else None

    def query_user_grant(self, user_code: str) -> tuple[Account, bool] | None:
        row = DeviceCode.objects.get(user_code=user_code)
        return (row.account, bool(row.approved)) if row.account else None

    def should_slow_down(self, credential: _Credential) -> bool:
        row, now = credential.row, timezone.now()
        # A second is allowed for the network, which can bring two polls closer together.
        shortest = timedelta(seconds=DeviceEndpoint.INTERVAL - 1)
        is_early = row.polled_at is not None and now - row.polled_at < shortest
        row.polled_at = now
        row.save(update_fields=["polled_at"])
        return is_early

    def delete_device_credential(self, credential: _Credential) -> None:
        DeviceCode.objects.filter(digest=credential.row.digest).delete()

    def save_token(self, token: dict[str, Any]) -> None:
        start_grant(self.request.credential.row, token)
