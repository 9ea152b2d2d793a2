import re
import shutil
import subprocess

import pytest

from tests.support.service import ROOT


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
def test_the_readme_game_is_won_as_it_says(service):
    (script,) = re.findall(r"```bash\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    script = script.replace("http://127.0.0.1:8000", service.address)
    played = subprocess.run(["bash", "-ec", script], capture_output=True, text=True, check=True)
    assert played.stdout.splitlines()[1:] == ["[12]", '"QS"', "[36,-36]"]
