"""The embedded PostgreSQL's log file, which says why the server did not start."""

import re
from pathlib import Path
from typing import BinaryIO, Final

_FAILURE: Final = re.compile(r"(?:FATAL|PANIC):  (?!the database system is)(.*)")
_PREFIX: Final = re.compile(r"^.*?LOG:\s+")


class PostgresLog:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._start = 0

    def open(self) -> BinaryIO:
        """Open the file for a new run of the server to append to."""
        self.path.touch(mode=0o600)
        self._start = self.path.stat().st_size
        return self.path.open("ab")

    def cause_of_failure(self) -> str:
        """Return what ended the latest run. Its first fatal error is the cause of any others."""
        with self.path.open("rb") as file:
            file.seek(self._start)
            # A full disk can cut the last line short.
            *lines, _unfinished = file.read().decode(errors="replace").split("\n")
        if failure := _FAILURE.search("\n".join(lines)):
            return failure[1]
        if error := self._write_error():
            return f"it cannot write to its log: {error.strerror}"
        return _PREFIX.sub("", lines[-1]) if lines else "it logged nothing"

    def _write_error(self) -> OSError | None:
        try:
            with self.path.open("ab") as file:
                file.write(b"\n")
        except OSError as error:
            return error
        return None
