"""Node programs that a test talks to line by line. They can import the packages of `tests/web`."""

import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.npm import npm_package

FOLDER = Path(__file__).parent


class NodeProgram:
    def __init__(self, process):
        self.process = process

    def read(self):
        while (line := self.process.stdout.readline()).startswith("oidc-provider NOTICE"):
            pass
        assert line, "the program has ended"
        return line.strip()

    def ask(self, line):
        print(line, file=self.process.stdin, flush=True)
        return self.read()


@contextmanager
def node_program(script, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "node_modules").symlink_to(npm_package("openid-client").parent)
        command = ["node", shutil.copy(FOLDER / script, folder), *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, text=True, **pipes) as process:
            try:
                yield NodeProgram(process)
            finally:
                process.kill()
