"""What docker-compose.yml and the Dockerfile say. test_stack.py runs the stack."""

import re

import pytest

from tests.support.compose.file import compose_config, instructions, read_services
from tests.support.service import ROOT, needs

pytestmark = needs("docker-compose")

SECRETS = {"POSTGRES_PASSWORD": "password", "DOBON_SECRET_KEY": "key"}
NOT_FOR_CONTAINERS = {"DOBON_DATA_DIR", "DOBON_DEBUG"}


@pytest.fixture(scope="module")
def services():
    return read_services(**SECRETS, DOBON_PUBLIC_URL="https://dobon.example", WEB_COUNT="5")


@pytest.mark.parametrize("missing", SECRETS)
def test_no_secret_has_a_default(missing):
    config = compose_config(**{name: SECRETS[name] for name in SECRETS if name != missing})
    assert config.returncode != 0
    assert f"set {missing}" in config.stderr


def test_whatever_keeps_running_is_checked_and_restarted(services):
    for name, service in services.items():
        if name != "migrate":
            assert service["healthcheck"]["test"], name
            assert service["restart"] == "unless-stopped", name


def test_every_log_is_rotated(services):
    rotated = {"driver": "json-file", "options": {"max-size": "20m", "max-file": "5"}}
    for name, service in services.items():
        assert service["logging"] == rotated, name


def test_no_file_is_mounted_as_compose_would_not_notice_a_change_to_it(services):
    assert [name for name, service in services.items() if "volumes" in service] == ["postgres"]
    (copy,) = instructions("COPY", services["proxy"]["build"]["dockerfile"])
    assert copy.endswith(" dobon_project/haproxy.cfg /usr/local/etc/haproxy/haproxy.cfg")


def test_whatever_replaces_the_web_containers_also_replaces_the_one_that_checks_them(services):
    (checker,) = (s for s in services.values() if "/readyz" in str(s.get("healthcheck")))
    for key in ("build", "environment", "depends_on"):
        assert checker[key] == services["web"][key]


def test_only_the_proxy_takes_a_port_so_the_rest_can_be_many(services):
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    assert "127.0.0.1" in str(services["proxy"]["ports"])
    assert int(services["web"]["deploy"]["replicas"]) == 5


def test_every_queue_has_a_worker(services, settings):
    commands = [service.get("command") for service in services.values()]
    for queue in settings.WORKER_THREADS:
        assert ["worker", queue] in commands


def test_every_setting_can_be_passed_in(services):
    names = set(re.findall(r'"(DOBON_\w+)"', (ROOT / "dobon_project/settings.py").read_text()))
    environment = services["web"]["environment"]
    assert names - NOT_FOR_CONTAINERS <= environment.keys()
    assert environment["DOBON_PUBLIC_URL"] == "https://dobon.example"
    assert environment.get("DOBON_METRICS_TOKEN") is None


def test_the_image_is_not_root_and_is_sent_only_what_it_copies():
    assert int(instructions("USER")[-1]) > 0
    copied = {source for line in instructions("COPY") for source in line.split()[:-1]}
    ignored = (ROOT / ".dockerignore").read_text().splitlines()
    assert "*" in ignored
    assert {line[1:] for line in ignored if line.startswith("!")} == copied
