"""Which Python scripts/install takes. The real one poses as others, and pip installs nothing."""

import re
import shutil
import subprocess
import sys

import pytest

from scripts.check_python import (
    NEWEST_PYTHON,
    OLDEST_PYTHON,
    Host,
    python_fault,
    system_fault,
)
from tests.support.service import ROOT

# It answers as the Python of this version would, and a venv that it makes is a copy of itself.
POSING_PYTHON = """#!/bin/sh
case "$*" in
-c*) echo {version} ;;
"-m venv --clear .venv") rm -rf .venv && mkdir -p .venv/bin && cp "$0" .venv/bin/python ;;
"-m pip"*) ;;
*) exec {real} -S -c 'import runpy, sys; script = runpy.run_path(sys.argv[1])
posed = script["Host"]({version_info}, "CPython", False, "Linux", "x86_64", {glibc}, False)
script["main"].__globals__["this_host"] = lambda: posed; script["main"]()' "$@" ;;
esac
"""
DEBIAN = Host((3, 13), "CPython", False, "Linux", "x86_64", (2, 36), has_compiler=False)
MAC = DEBIAN._replace(system="Darwin", machine="arm64", glibc=None)


class Checkout:
    def __init__(self, folder):
        self.folder, self.bin = folder, folder / "my bin"
        self.bin.mkdir()
        shutil.copytree(ROOT / "scripts", folder / "scripts")
        for name in ("requirements.lock", "pyproject.toml"):
            (folder / name).touch()
        for tool in ("cat", "cksum", "cp", "dirname", "mkdir", "rm"):
            (self.bin / tool).symlink_to(shutil.which(tool))

    def add_python(self, name, minor, glibc=(2, 36)):
        file = self.bin / name
        file.parent.mkdir(parents=True, exist_ok=True)
        values = {"version": f"3.{minor}", "version_info": (3, minor), "glibc": glibc}
        file.write_text(POSING_PYTHON.format(real=sys.executable, **values))
        file.chmod(0o755)
        return str(file)

    def install(self, **environment):
        """Returns the version in .venv, or the error."""
        script, environment = self.folder / "scripts/install", environment | {"PATH": self.bin}
        finished = subprocess.run([script], env=environment, capture_output=True, text=True)
        if finished.returncode:
            return finished.stderr.strip()
        return subprocess.check_output([self.folder / ".venv/bin/python", "-c"], text=True).strip()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.mark.parametrize(
    ("default", "taken"), [(10, "3.13"), (11, "3.11"), (15, "3.13"), (16, "3.13")]
)
def test_python3_is_taken_only_if_it_fits(checkout, default, taken):
    checkout.add_python("python3", default)
    checkout.add_python("python3.12", 12)
    checkout.add_python("python3.13", 13)
    assert checkout.install() == taken


def test_a_venv_of_an_unfit_python_is_replaced_but_only_if_another_fits(checkout):
    checkout.add_python("../.venv/bin/python", 16)
    checkout.add_python("python3", 16)
    assert checkout.install() == (
        "dobon: Python 3.11 to 3.15 is needed; python3 is Python 3.16. "
        "Install one, and name it in PYTHON"
    )
    assert (checkout.folder / ".venv/bin/python").exists()
    checkout.add_python("python3.12", 12)
    assert checkout.install() == "3.12"


def test_the_python_variable_decides_even_once_there_is_a_venv(checkout):
    checkout.add_python("python3", 11)
    assert checkout.install() == "3.11"
    assert checkout.install(PYTHON=checkout.add_python("mine", 13)) == "3.13"
    assert checkout.install() == "3.13"
    assert "new is Python 3.16" in checkout.install(PYTHON=checkout.add_python("new", 16))
    assert "missing does not run as Python 3" in checkout.install(PYTHON="missing")


def test_a_system_that_cannot_work_is_named_and_nothing_is_made(checkout):
    checkout.add_python("python3", 13, glibc=None)
    assert checkout.install() == (
        "dobon: Dobon's PostgreSQL needs glibc 2.27 or newer, not musl, as on Alpine; "
        "use docker-compose.yml, or a Debian container"
    )
    assert not (checkout.folder / ".venv").exists()


@pytest.mark.parametrize(
    ("host", "fault"),
    [
        (DEBIAN._replace(is_free_threaded=True), "free-threaded"),
        (DEBIAN._replace(implementation="PyPy"), "not CPython"),
        (DEBIAN._replace(python=(3, 15)), "need glibc 2.39"),
        (DEBIAN._replace(glibc=(2, 26)), "not glibc 2.26"),
        (DEBIAN._replace(machine="riscv64"), "not riscv64"),
        (DEBIAN._replace(system="FreeBSD"), "not FreeBSD"),
        (DEBIAN._replace(system="Windows", machine="AMD64"), "WSL 2"),
        (DEBIAN._replace(system="MSYS_NT-10.0"), "WSL 2"),
        (MAC._replace(machine="x86_64"), "xcode-select --install"),
    ],
)
def test_each_fault_is_named(host, fault):
    assert fault in (system_fault(host) or python_fault(host))


@pytest.mark.parametrize(
    "host",
    [
        DEBIAN._replace(machine="aarch64", glibc=(2, 27)),
        DEBIAN._replace(python=(3, 15), glibc=(2, 39)),
        MAC._replace(python=(3, 15)),
        MAC._replace(machine="x86_64", has_compiler=True),
    ],
)
def test_a_host_with_wheels_has_no_fault(host):
    assert (system_fault(host), python_fault(host)) == (None, None)


def test_the_python_that_runs_these_tests_fits():
    checked = subprocess.run([sys.executable, ROOT / "scripts/check_python.py"])
    assert checked.returncode == 0


@pytest.mark.parametrize("script", ["install", "lock"])
def test_the_scripts_name_the_same_versions(script):
    named = set(re.findall(r"3\.(\d+)", (ROOT / "scripts" / script).read_text()))
    assert set(map(int, named)) == set(range(OLDEST_PYTHON[1], NEWEST_PYTHON[1] + 1))
