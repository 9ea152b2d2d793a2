import tomllib

import pytest

from dobon_project.cli import main
from tests.support.service import ROOT


@pytest.mark.parametrize("arguments", ["--version", "version", "serve --version"])
def test_the_command_prints_the_projects_version(monkeypatch, capsys, arguments):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    monkeypatch.setattr("sys.argv", ["dobon", *arguments.split()])
    main()
    assert capsys.readouterr().out == project["version"] + "\n"
