"""The two ways to sign in: a `personal_token`, and the OAuth `device_grant`.

`oauth` makes the grant's requests, and `token_file` keeps its refresh token between runs.
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import TypeAlias

import httpx

from games.online.client.api import Credentials

# Given a client and a server's address, a context in which the bot is signed in there.
SignIn: TypeAlias = Callable[[httpx.AsyncClient, str], AbstractAsyncContextManager[Credentials]]
