"""The docs' examples, run against the real service."""

import os
import re
import shutil
import subprocess
import sys
from random import Random

import pytest

from tests.support.bad_network import bad_network
from tests.support.service import ROOT, needs


def run(*command, **options):
    options = {"capture_output": True, "text": True, "timeout": 300, **options}
    finished = subprocess.run(command, **options)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout.splitlines()


def run_script_in(page, service):
    (script,) = re.findall(r"```bash\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    return run("bash", "-ec", script.replace("http://127.0.0.1:8000", service.address))


@needs("curl", "jq")
def test_the_readme_game_is_won_as_it_says(service):
    assert run_script_in("README.md", service)[1:] == ["[12]", '"QS"', "[36,-36]"]


@needs("curl", "jq")
def test_the_guide_stages_a_counter(service):
    assert run_script_in("docs/clients.md", service)[-1] == '["counter",[40,-40]]'


@pytest.fixture(params=["python", pytest.param("typescript", marks=needs("node", "npm"))])
def bot(request, tmp_path):
    if request.param == "python":
        return sys.executable, ROOT / "docs/examples/bot.py"
    shutil.copytree(ROOT / "docs", tmp_path / "docs", ignore=shutil.ignore_patterns("node_modules"))
    folder = tmp_path / "docs/examples/typescript"
    run("npm", "ci", "--no-audit", "--no-fund", cwd=folder)
    run("npm", "run", "build", cwd=folder)
    return "node", folder / "bot.js"


def test_a_bot_starts_a_game_and_joins_one_over_a_bad_network(service, bot):
    assert re.fullmatch(r"scores: \[-?\d+, -?\d+\]", run(*bot, service.address)[-1])

    host, player = service.guest(), service.guest()
    settings = {"ruleset": "den", "players": 2, "pace": "correspondence", "break_ends": "ready"}
    game = host.post("/games", json=settings).json()["id"]
    player.post(f"/games/{game}/join")
    host.post(f"/games/{game}/leave")
    with bad_network(service.address, Random(0), chance=0.05) as network:
        printed = run(*bot, network.address, game, env={**os.environ, "DOBON_TOKEN": player.token})
    view = player.get(f"/games/{game}").json()
    assert view["status"] == "finished"
    assert printed[-1] == f"scores: {[seat['score'] for seat in view['seats']]}"
