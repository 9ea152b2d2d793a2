"""The file that keeps a refresh token between runs. Only its user can read it."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path

import httpx
import msgspec
from platformdirs import user_state_path

from games.online.client.retry import new_idempotency_key
from games.online.errors import BotError


class SavedToken(msgspec.Struct, frozen=True):
    """A refresh token, and the `Idempotency-Key` with which to use it.

    The key is saved before it is sent. If the bot dies before it has saved the reply, its next run
    therefore repeats the same request, and gets the same reply.
    """

    refresh_token: str
    key: str = msgspec.field(default_factory=new_idempotency_key)


class TokenFile:
    def __init__(self, server: str, profile: str) -> None:
        digest = sha256(f"{server} {profile}".encode()).hexdigest()[:12]
        name = f"{httpx.URL(server).raw_host.decode()[:100]}-{profile}-{digest}.json"
        self.path = user_state_path("dobon-bot") / name
        self._profile = profile

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Keep other bots out: the server revokes a grant whose refresh token is used twice."""
        with ExitStack() as stack:
            try:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                file = stack.enter_context(self.path.with_suffix(".lock").open("w"))
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise BotError(
                    f"Another bot is using the profile {self._profile} on this server. "
                    "For a second account, give --profile another name."
                ) from None
            except OSError as error:
                raise BotError(f"Cannot keep a sign-in in {self.path.parent}: {error}") from None
            yield

    def read(self) -> SavedToken | None:
        try:
            return msgspec.json.decode(self.path.read_bytes(), type=SavedToken)
        except (FileNotFoundError, msgspec.DecodeError):
            return None
        except OSError as error:
            raise BotError(f"Cannot read {self.path}: {error.strerror}") from None

    def write(self, token: SavedToken) -> None:
        """Replace the file in one step, so that a crash leaves either the old token or the new."""
        draft = self.path.with_suffix(".new")
        with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(msgspec.json.encode(token))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)
        _sync_folder(self.path.parent)


def _sync_folder(path: Path) -> None:
    folder = os.open(path, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
