"""A client made by openapi-python-client, which is installed apart as it needs an older httpx."""

import fcntl
import os
import subprocess
import sys

from .service import ROOT

FOLDER = ROOT / "tests/generator"
VENV = FOLDER / ".venv"


def generate_python_client(package):
    """Writes the client into the folder `package`, with the generator's default options."""
    _install()
    arguments = ["--path", ROOT / "docs/openapi.yaml", "--output-path", package, "--meta", "none"]
    subprocess.run(
        [VENV / "bin/openapi-python-client", "generate", *arguments, "--fail-on-warning"],
        env=os.environ | {"PATH": f"{VENV / 'bin'}{os.pathsep}{os.environ['PATH']}"},  # for ruff
        check=True,
    )


def _install():
    lock, stamp = FOLDER / "requirements.lock", VENV / "installed"
    with lock.open() as requirements:
        fcntl.flock(requirements, fcntl.LOCK_EX)  # or two test processes would install at once
        wanted = f"{VENV}\n{sys.version}\n{requirements.read()}"
        if stamp.exists() and stamp.read_text() == wanted:
            return
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
        pip = [VENV / "bin/python", "-m", "pip", "install", "--quiet", "--no-compile"]
        subprocess.run([*pip, "--no-deps", "--require-hashes", "--requirement", lock], check=True)
        stamp.write_text(wanted)
