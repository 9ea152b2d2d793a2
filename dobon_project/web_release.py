"""One release of the web client: the files in `web/`, named by a digest of them all.

A process keeps its release in memory, so a URL that holds the digest never gives other bytes, even
after an upgrade has replaced the files on disk.
"""

import json
import posixpath
import re
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final, Self

from django.conf import settings

PAGE: Final = "index.html"
MANIFEST: Final = "manifest.webmanifest"
SERVICE_WORKER: Final = "service-worker.js"

_NOT_NEEDED_OFFLINE: Final = ("app-icons/", MANIFEST, SERVICE_WORKER)
_LINKED_MODULE: Final = re.compile(r'"/static/web/(\S+\.js)"')
_STATIC_IMPORT: Final = re.compile(r'^(?:import|}).* "(\.\S+)";', re.MULTILINE)
_PRELOAD: Final = '    <link rel="modulepreload" href="/static/web/{}">\n'


@dataclass(frozen=True)
class Release:
    digest: str
    files: dict[str, bytes]

    @classmethod
    def read(cls, folder: Path) -> Self:
        paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        listing = {name: sha256(content).hexdigest() for name, content in files.items()}
        digest = sha256(json.dumps(listing).encode()).hexdigest()[:12]

        # Modules and style sheets use only relative URLs, so the page's links fix their release.
        root = f"/static/app/{digest}/"
        files[PAGE] = _page_with_preloads(files).replace("/static/web/", root).encode()
        offline = [name for name in files if not name.startswith(_NOT_NEEDED_OFFLINE)]
        constant = f"const RELEASE = {json.dumps({'root': root, 'files': offline})};\n"
        files[SERVICE_WORKER] = constant.encode() + files[SERVICE_WORKER]
        return cls(digest, files)


def _page_with_preloads(files: dict[str, bytes]) -> str:
    """Return the page, with a link to each module that its own modules import.

    A browser would otherwise need a round trip to discover each level of imports.
    """
    page = files[PAGE].decode()
    linked = _LINKED_MODULE.findall(page)
    modules = [*linked]
    for module in modules:  # the list grows as imports are found
        modules += [name for name in _imports(module, files) if name not in modules]
    links = "".join(_PRELOAD.format(name) for name in modules if name not in linked)
    return page.replace("  </head>", links + "  </head>")


def _imports(module: str, files: dict[str, bytes]) -> list[str]:
    paths = _STATIC_IMPORT.findall(files.get(module, b"").decode())
    return [posixpath.normpath(posixpath.join(posixpath.dirname(module), path)) for path in paths]


@cache
def current_release() -> Release:
    return Release.read(settings.PROJECT_DIR / "web")
