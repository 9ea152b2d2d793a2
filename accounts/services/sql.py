"""Prepared SQL that runs for each request, move or round. See `dobon_project.core.db.prepared`."""

from typing import Final

from accounts.models import Account, Token, Total
from dobon_project.core.db.prepared import columns

# This condition must agree with `auth.tokens.valid_tokens`.
_VALID_TOKENS: Final = """
accounts_token token JOIN accounts_account account ON account.id = token.account_id
WHERE account.is_active AND (token.expires_at IS NULL OR token.expires_at > $2)
"""
FIND_TOKEN: Final = f"""
SELECT {columns(Token, "token")}, {columns(Account, "account")}
FROM {_VALID_TOKENS} AND token.digest = $1
"""
TOKEN_IS_VALID: Final = f"SELECT 1 FROM {_VALID_TOKENS} AND token.id = $1"

LOCK_ACCOUNTS: Final = f"""
SELECT {columns(Account, "account")} FROM accounts_account account
WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE
"""
SET_NOTIFIED: Final = """
UPDATE accounts_account SET notified = ($2::jsonb ->> id::text)::bigint WHERE id = ANY($1)
"""

_TOTAL_COLUMNS: Final = ", ".join(Total.FIGURES)
ADD_TO_TOTALS: Final = f"""
INSERT INTO accounts_total AS total (account_id, ruleset, {_TOTAL_COLUMNS})
SELECT account_id, ruleset, {", ".join(f"coalesce(sum({name}), 0)" for name in Total.FIGURES)}
FROM jsonb_populate_recordset(NULL::accounts_total, $1) GROUP BY account_id, ruleset
ON CONFLICT (account_id, ruleset) DO UPDATE
SET {", ".join(f"{name} = total.{name} + excluded.{name}" for name in Total.FIGURES)}
"""
