"""The wheel, built from what the Dockerfile copies and run outside the checkout."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from tests.support.compose.file import instructions
from tests.support.playing import play
from tests.support.service import ROOT, fresh_service

WEB = ROOT / "dobon_project/web"
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def build_wheel(folder):
    context = folder / "context"
    context.mkdir()
    for source in (source for line in instructions("COPY") for source in line.split()[:-1]):
        copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
        copy(ROOT / source, context / source)
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*PIP, "wheel", *offline, "--wheel-dir", folder, context], check=True)
    shutil.rmtree(context)
    (wheel,) = folder.glob("*.whl")
    return wheel


def install(wheel, home):
    """Installs the wheel in a new venv with only the locked runtime packages, which are linked."""
    venv.create(home, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    for name in re.findall(r"^([\w.-]+)==", (ROOT / "requirements.lock").read_text(), re.M):
        with suppress(PackageNotFoundError):  # the lock has packages for other platforms
            package = distribution(name)
            for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                with suppress(FileExistsError):
                    (packages / top).symlink_to(package.locate_file(top))
    subprocess.run(
        [*PIP, "--python", home / "bin/python", "install", "--no-index", wheel], check=True
    )
    return packages


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in files if "__pycache__" not in path.parts}


def test_the_wheel_alone_serves_a_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    packages = install(build_wheel(tmp_path), tmp_path / "venv")
    for name in ("accounts", "dobon_project", "games"):
        assert files_in(packages / name) == files_in(ROOT / name)

    with fresh_service(dobon=[tmp_path / "venv/bin/dobon"]) as service:
        aki = service.start().guest()
        assert service.part("web").cwd() == str(packages)

        def page(path):
            return service.client().get(service.address + path).raise_for_status()

        main = re.search(r"/static/app/\w+/main.js", page("/").text)[0]
        assert page(main).headers["Content-Encoding"] == "gzip"
        for file in files_in(WEB):
            assert page(f"/static/web/{file}").content == (WEB / file).read_bytes()
        for path in ("/docs", "/admin/login/", "/static/admin/css/base.css"):
            assert page(path).content
        assert not aki.get("/nowhere", headers={"Accept-Language": "ja"}).json()["detail"].isascii()

        body = {"players": 2, "bots": ["normal"], "pace": "correspondence"}
        path = "/games/" + aki.post("/games", json=body).json()["id"]
        assert play(path, [aki])["status"] == "finished"
        Path("game.json").write_bytes(aki.get(f"{path}/export").content)
        assert service.run("replay", "game.json").stdout.endswith("checks out.\n")
