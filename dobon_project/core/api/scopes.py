from typing import Literal, TypeAlias

Scope: TypeAlias = Literal["read", "play", "account"]
