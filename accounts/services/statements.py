"""The accounts' SQL on the path of every move. See `dobon_project.prepared`."""

from typing import Final

from accounts.models import Account, Token
from dobon_project.prepared import columns

# As `tokens.valid_tokens` has it.
_VALID_TOKENS: Final = """
accounts_token token JOIN accounts_account account ON account.id = token.account_id
WHERE account.is_active AND (token.expires_at IS NULL OR token.expires_at > $2)
"""
FIND_TOKEN: Final = f"""
SELECT {columns(Token, "token")}, {columns(Account, "account")}
FROM {_VALID_TOKENS} AND token.digest = $1
"""
TOKEN_IS_VALID: Final = f"SELECT 1 FROM {_VALID_TOKENS} AND token.id = $1"
