"""The compose file as Compose itself reads it, and the Dockerfile."""

import json
import os
import subprocess
import tempfile

import yaml

from tests.support.service import ROOT


def compose_config(**variables):
    """Runs `docker-compose config`, with only these variables set."""
    with tempfile.NamedTemporaryFile() as empty:  # in place of a developer's own .env
        files = ["--env-file", empty.name, "--file", ROOT / "docker-compose.yml"]
        return subprocess.run(
            ["docker-compose", *files, "config"],
            env={"PATH": os.environ["PATH"], **variables},
            capture_output=True,
            text=True,
            timeout=120,
        )


def read_services(**variables):
    config = compose_config(**variables)
    assert config.returncode == 0, config.stderr
    return yaml.safe_load(config.stdout)["services"]


def instructions(name, dockerfile="Dockerfile"):
    """The arguments of each of the Dockerfile's instructions of this name."""
    lines = (line.partition(" ") for line in (ROOT / dockerfile).read_text().splitlines())
    return [arguments for word, _, arguments in lines if word == name]


def base_image(service):
    """The name, without a tag, of the image that the service runs or is built from."""
    if "image" in service:
        return service["image"].partition(":")[0]
    (image,) = instructions("FROM", service["build"].get("dockerfile", "Dockerfile"))
    return image.partition(":")[0]


def command_in_image(command):
    (entrypoint,), (default,) = instructions("ENTRYPOINT"), instructions("CMD")
    return [*json.loads(entrypoint), *(command or json.loads(default))]
