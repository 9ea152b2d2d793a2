"""How the web client's files and the other static files reach a browser."""

import gzip
import json
import re
import shutil

import pytest

from dobon_project.web_release import current_release
from tests.support.service import ROOT

WEB = ROOT / "dobon_project/web"
GZIP = {"Accept-Encoding": "gzip, deflate, br"}


@pytest.fixture
def web(settings, tmp_path):
    """A copy of the web client's folder, which the test may change."""
    settings.PROJECT_DIR = tmp_path
    current_release.cache_clear()
    yield shutil.copytree(WEB, tmp_path / "web")
    current_release.cache_clear()


def root_of(client):
    return re.search(r'src="(/static/app/\w+/)main.js"', client.get("/").text)[1]


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/service-worker.js",
        "{root}main.js",
        "{root}icon.svg",
        "/static/web/main.js",
        "/static/admin/css/base.css",
        "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui.css",
    ],
)
def test_text_is_compressed_for_a_client_that_accepts_it(client, path):
    path = path.format(root=root_of(client))
    plain, compressed = client.get(path), client.get(path, headers=GZIP)
    body = compressed.getvalue()
    assert gzip.decompress(body) == plain.getvalue()
    assert compressed["Content-Length"] == str(len(body))
    assert (plain.get("Content-Encoding"), compressed["Content-Encoding"]) == (None, "gzip")
    assert "Accept-Encoding" in plain["Vary"]


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/static/web/app-icons/192.png", {}, 200),
        ("/static/web/main.js", {"Range": "bytes=0-9"}, 206),
        ("/static/web/nothing.js", {}, 404),
    ],
)
def test_other_files_are_not_compressed(client, path, headers, status):
    reply = client.get(path, headers=GZIP | headers)
    assert (reply.status_code, reply.get("Content-Encoding")) == (status, None)


def test_a_compressed_file_is_revalidated(client):
    etag = client.get("/static/web/main.js", headers=GZIP)["ETag"]
    again = client.get("/static/web/main.js", headers=GZIP | {"If-None-Match": etag})
    assert (again.status_code, again.getvalue()) == (304, b"")


def test_only_a_file_of_this_release_is_cached_for_ever(client):
    root = root_of(client)
    assert "immutable" in client.get(f"{root}main.js")["Cache-Control"]
    assert client.get("/")["Cache-Control"] == "no-store"
    for path in ("/static/app/0123456789ab/main.js", f"{root}nothing.js", f"{root}../views.py"):
        reply = client.get(path)
        assert (reply.status_code, reply["Cache-Control"]) == (404, "no-store")


def test_a_running_process_keeps_its_release_while_the_files_are_replaced(client, web):
    root = root_of(client)
    (web / "main.js").write_text("// upgraded")
    assert root_of(client) == root
    assert client.get(f"{root}main.js").content == (WEB / "main.js").read_bytes()


def test_in_debug_mode_an_edit_makes_a_new_release(client, settings, web):
    settings.DEBUG = True
    before = root_of(client)
    assert root_of(client) == before
    (web / "lib/install.js").write_text("// edited")
    assert client.get(f"{root_of(client)}lib/install.js").text == "// edited"
    assert client.get(f"{before}main.js").status_code == 404


def test_the_page_preloads_what_its_modules_import_at_once(client, web):
    sources = {
        "index.html": '<script type="module" src="/static/web/main.js"></script>  </head>',
        "main.js": 'import { a } from "./lib/a.js";\nimport("./later.js");',
        "lib/a.js": 'import "../main.js";\nimport {\n  b,\n} from "../b.js";',
        "b.js": '// import { c } from "./c.js";',
    }
    for name, source in sources.items():
        (web / name).write_text(source)
    preloads = re.findall(f'"modulepreload" href="{root_of(client)}(.+)"', client.get("/").text)
    assert preloads == ["lib/a.js", "b.js"]


def test_no_module_or_style_sheet_leaves_its_release():
    sources = [file for file in WEB.rglob("*") if file.suffix in (".js", ".css")]
    absolute = {file.name for file in sources if "/static/" in file.read_text()}
    assert absolute == {"service-worker.js", "subscription.js"}  # the workers outlast a release


def test_every_link_of_the_page_and_the_manifest_works(client):
    links = re.findall(r'(?:href|src)="(.+?)"', client.get("/").text)
    icons = json.loads(client.get("/manifest.webmanifest").content)["icons"]
    for link in links + [icon["src"] for icon in icons]:
        assert client.get(link).status_code == 200, link
