import re
import secrets

from tests.support.service import ROOT, fresh_service


def test_the_documented_settings_pass_the_deployment_check():
    manual = (ROOT / "docs/running.md").read_text()
    documented = dict(re.findall(r"^export (DOBON_\w+)=(\S+)", manual, re.MULTILINE))
    documented |= {"DOBON_SECRET_KEY": secrets.token_hex(32), "DOBON_THROTTLE": "on"}
    with fresh_service(**documented) as service:
        finished = service.run("check", "--deploy", "--fail-level=WARNING")
    assert finished.stdout == "System check identified no issues (3 silenced).\n", finished.stderr
