"""The parts of the layout that import-linter cannot check."""

import re
import tomllib
from collections import Counter

from tests.support.service import ROOT

PACKAGES = ("accounts", "dobon_project", "games")


def source_files(*suffixes):
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("*"))
    own = (file.relative_to(ROOT) for file in files if file.suffix in suffixes)
    return [file for file in own if file.name != "__init__.py" and "migrations" not in file.parts]


def test_every_module_is_in_a_layer():
    """A module that the contract does not name could import anything."""
    contract = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    layers = tuple(
        f"{name}." for line in contract["contracts"][0]["layers"] for name in line.split(" | ")
    )
    modules = (".".join(file.with_suffix("").parts) for file in source_files(".py"))
    assert [module for module in modules if not f"{module}.".startswith(layers)] == []


def test_no_folder_has_more_than_15_modules():
    sizes = Counter(str(file.parent) for file in source_files(".py", ".js"))
    assert {folder: size for folder, size in sizes.items() if size > 15} == {}


def test_every_path_that_the_docs_name_exists():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    pattern = rf"`((?:{'|'.join(PACKAGES)}|tests|scripts)/[\w./-]*)`"
    paths = {path for page in pages for path in re.findall(pattern, page.read_text())}
    assert len(paths) > 20
    assert sorted(path for path in paths if not (ROOT / path).exists()) == []
