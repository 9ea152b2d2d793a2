"""The `dobon` command."""

import os
import sys


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
    # The hard bot multiplies no matrices, so NumPy needs no pool of threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        # Imported here, so that Ctrl-C while Django loads is quiet too.
        from .embedded.commands import run

        run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
