"""The `error_description` of refusals for which Authlib gives none, or none that names a cause."""

from typing import Final

BAD_CLIENT: Final = (
    "Send the client_id of a registered app. A confidential app must also send its current "
    "client_secret, and a public app must send none."
)
BAD_CODE: Final = "The code is wrong, used or expired, or was given to another app."
BAD_REFRESH_TOKEN: Final = (
    "The refresh token is wrong, cut short, revoked or expired, or was given to another app."
)
REUSED_REFRESH_TOKEN: Final = (
    "The refresh token has expired or been used before, so its connection has ended."
)
NO_PKCE: Final = "Every app must send a code_challenge, with code_challenge_method=S256."

BY_ERROR: Final = {
    "invalid_grant": "The token was given to another app.",
    "invalid_request": "A required parameter is missing.",
    "invalid_scope": "A refresh can ask only for scopes that the player has allowed.",
    "unsupported_grant_type": "grant_type must be authorization_code, refresh_token or "
    "urn:ietf:params:oauth:grant-type:device_code.",
}
