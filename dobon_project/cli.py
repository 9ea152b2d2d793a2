"""The `dobon` command: Django's management commands, plus the embedded database."""

import os
import sys
from importlib.metadata import version


def main() -> None:
    arguments = sys.argv[1:]
    if "--version" in arguments or arguments[:1] == ["version"]:  # Django would print its own
        print(version("dobon"))
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
    # The hard bot multiplies no matrices, so NumPy needs no pool of threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        # Django is imported here, so that Ctrl-C while it loads prints no traceback either.
        from .embedded.commands import run_command

        run_command(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # as in `dobon replay FILE | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
