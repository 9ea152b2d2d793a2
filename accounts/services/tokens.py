import secrets
from hashlib import sha256

from accounts.models import Account, Token


def issue_token(*, account: Account) -> str:
    secret = f"dobon_{secrets.token_urlsafe(32)}"
    Token.objects.create(account=account, digest=_digest(secret))
    return secret


def find_token(secret: str) -> Token | None:
    tokens = Token.objects.select_related("account").filter(account__is_active=True)
    return tokens.filter(digest=_digest(secret)).first()


def _digest(secret: str) -> str:
    # A fast hash will do: 256 random bits cannot be guessed.
    return sha256(secret.encode()).hexdigest()
