"""The folder that holds the embedded database and the generated secret key."""

import fcntl
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, Final

import platformdirs

from dobon_project.core.exceptions import OperatorError

DATABASE: Final = "dobon"
PORT: Final = 5432  # names the socket file; no TCP port is opened

MARKER_FILE: Final = "made-by-dobon"

_MAX_SOCKET_DIR: Final = 85  # a socket's whole path must fit in about 100 bytes


class DataDirInUse(OperatorError):
    pass


def is_root() -> bool:
    return os.geteuid() == 0


@dataclass(frozen=True)
class DataDir:
    path: Path

    @classmethod
    def choose(cls, configured: str) -> "DataDir":
        # Root's home is closed to the unprivileged user that PostgreSQL runs as.
        default = "/var/lib/dobon" if is_root() else platformdirs.user_data_dir("dobon")
        return cls(Path(os.path.realpath(os.path.expanduser(configured or default))))  # noqa: PTH111

    @property
    def cluster(self) -> Path:
        return self.path / "postgres"

    @property
    def key_file(self) -> Path:
        return self.path / "secret-key"

    @property
    def has_database(self) -> bool:
        """Whether our marker file is there. A folder named `postgres` could be anyone's."""
        return (self.cluster / MARKER_FILE).exists()

    @property
    def socket_dir(self) -> Path:
        beside = os.fsencode(self.path / "postgres-socket")
        if len(beside) <= _MAX_SOCKET_DIR and beside.isascii() and not set(beside) & set(b',"'):
            return self.path / "postgres-socket"
        return Path("/tmp") / f"dobon-{sha256(beside).hexdigest()[:16]}"

    def database(self) -> dict[str, Any]:
        return {
            "ENGINE": "django.db.backends.postgresql",
            "HOST": str(self.socket_dir),
            "PORT": PORT,
            "NAME": DATABASE,
            "USER": DATABASE,
        }

    def secret_key(self) -> str:
        file = self.key_file
        with self.explaining_os_errors():
            if not file.exists():
                self._create()
                # The file is linked into place complete, so that two first starts agree on one key.
                with tempfile.NamedTemporaryFile("w", dir=self.path) as draft:
                    draft.write(secrets.token_urlsafe(48))
                    draft.flush()
                    os.fsync(draft.fileno())
                    with suppress(FileExistsError):
                        os.link(draft.name, file)
            if key := file.read_text().strip():
                return key
        raise OperatorError(f"{file} is empty; delete it to have a new key generated")

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Take exclusive use of the folder. The kernel frees the lock however the process ends."""
        with self.explaining_os_errors():
            self._create()
            file = (self.path / "lock").open("a")
        with file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise DataDirInUse(f"another dobon is using the data folder {self.path}") from None
            yield

    @contextmanager
    def explaining_os_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise self.unusable(error.strerror or str(error)) from error

    def unusable(self, cause: str) -> OperatorError:
        advice = "set DOBON_DATA_DIR to another folder"
        return OperatorError(f"cannot use the data folder {self.path}: {cause}; {advice}")

    def _create(self) -> None:
        if self.path.exists() and not self.path.is_dir():
            raise self.unusable("it is not a folder")
        for folder in reversed((self.path, *self.path.parents)):
            if not folder.exists():
                folder.mkdir(exist_ok=True)
                folder.chmod(0o711 if is_root() else 0o700)
