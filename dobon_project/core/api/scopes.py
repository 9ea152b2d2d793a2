"""The permissions that a token can have."""

from typing import Literal, TypeAlias

Scope: TypeAlias = Literal["read", "play", "account"]
