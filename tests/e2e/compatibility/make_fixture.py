"""Makes a release's fixture, by playing on that release's own `dobon serve`.

    .venv/bin/python -m tests.e2e.compatibility.make_fixture NAME [--checkout PATH] [--logins-only]

Add one whenever a release stores something new. Never change or remove one: it stands for the
databases that operators have. The service's clock is set years back, so that the test meets
today the long-past deadlines that it will meet in years to come. The tokens, passwords and
Web Push key in a fixture are made for it, and protect nothing.
"""

import json
import socket
import subprocess
import tempfile
from argparse import ArgumentParser
from datetime import timedelta
from pathlib import Path

from tests.support.node import node_program
from tests.support.node.provider import LocalProvider
from tests.support.playing import all_events
from tests.support.push_service import push_service
from tests.support.service import ROOT, fresh_service

from .dumps import dump, run_sql
from .logins import store_logins
from .scenarios import HOUSE_RULES, NAMES, PASSWORD, Scenarios, ok

FIXTURES = Path(__file__).with_name("fixtures")
LONG_AGO = timedelta(days=5 * 365)
OUTAGE = timedelta(hours=2)

PAST_CLOCK = """
import datetime, os
from django.utils import timezone

true_now = timezone.now
timezone.now = lambda: true_now() - datetime.timedelta(seconds=float(os.environ["SECONDS_AGO"]))
"""
# Outages are dated by the database's clock.
PAST_DATABASE_CLOCK = """
CREATE SCHEMA IF NOT EXISTS slow;
CREATE OR REPLACE FUNCTION slow.clock_timestamp() RETURNS timestamptz
    RETURN pg_catalog.clock_timestamp() - interval '{seconds} seconds';
ALTER DATABASE dobon SET search_path = public, slow, pg_catalog;
"""


def start(service, *, ago):
    run_sql(service, PAST_DATABASE_CLOCK.format(seconds=ago.total_seconds()))
    service.environment["SECONDS_AGO"] = str(ago.total_seconds())
    return service.start()


def bot_levels(service):
    schema = ok(service.client().get("/schema?format=json"))
    return schema["components"]["schemas"]["BotInput"]["properties"]["level"]["enum"]


def recorded_replies(scenarios):
    """The release's replies, which a later release must give too."""
    for game in scenarios.games.values():
        players = {name: scenarios.player(name) for name in game["players"]}
        game["views"] = {name: ok(player.get(game["path"])) for name, player in players.items()}
        game["events"] = all_events(players[game["players"][0]], game["path"])
    paths = ["/me", "/me/scores", "/me/orders", *scenarios.recorded_paths]
    paths += (f"/leaderboards/{ruleset}" for ruleset in HOUSE_RULES)
    first = scenarios.player(NAMES[0])
    return {
        "devices": [device["id"] for device in ok(first.get("/me/devices"))["results"]],
        "password": PASSWORD,
        "tokens": scenarios.tokens,
        "games": scenarios.games,
        "replies": {path: ok(first.get(path)) for path in paths}
        | {"/server": {"web_push_key": ok(first.get("/server"))["web_push_key"]}},
    }


def make_files(service):
    scenarios = Scenarios(start(service, ago=LONG_AGO))
    scenarios.before_the_outage()
    service.stop()
    start(service, ago=LONG_AGO - OUTAGE)
    scenarios.after_the_outage(bot_levels(service))
    scenarios.stop_in_a_ready_break()
    scenarios.give_orders()
    scenarios.review_games()
    scenarios.keep_a_club()
    scenarios.host_and_block()
    with push_service() as pushes:
        scenarios.fail_a_push(pushes)
    scenarios.fail_a_move()
    scenarios.fail_an_email()
    app = scenarios.connect_an_app_and_a_provider()
    queued = scenarios.queue_as_a_guest()
    retry = scenarios.open_a_claim_window()

    files = {"logins.json": json.dumps(store_logins(service))}
    for ruleset in HOUSE_RULES:
        path = scenarios.games[f"{ruleset}, finished"]["path"]
        files[f"{ruleset}-export.json"] = service.client().get(f"{path}/export").text
    files["told.json"] = json.dumps(
        {**recorded_replies(scenarios), "retry": retry, "queued": queued, "app": app},
        ensure_ascii=False,
    )
    service.part("bots").kill()  # it takes some seconds to be restarted
    scenarios.leave_a_review_waiting()
    service.stop()
    return {**files, "database.sql": dump(service)}


def make_logins_only(service):
    logins = json.dumps(store_logins(service.start()))
    service.stop()
    return {"logins.json": logins, "database.sql": dump(service)}


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("name", help="the new folder's name")
    parser.add_argument("--checkout", type=Path, default=ROOT, help="default: this one")
    parser.add_argument("--logins-only", action="store_true", help="store accounts and no games")
    options = parser.parse_args()
    folder, checkout = FIXTURES / options.name, options.checkout.resolve()
    if folder.exists():
        parser.error(f"{folder} exists, and a fixture is never replaced")

    subprocess.run([checkout / "scripts/install"], check=True)
    with (
        tempfile.TemporaryDirectory() as patches,
        socket.socket() as mail_server,
        node_program("oidc_provider.mjs") as program,
    ):
        provider = LocalProvider(program)
        Path(patches, "sitecustomize.py").write_text(PAST_CLOCK)
        mail_server.bind(("127.0.0.1", 0))  # it does not listen, so it refuses connections
        with fresh_service(
            dobon=[checkout / ".venv/bin/dobon"],
            DOBON_EMAIL_URL=f"smtp://127.0.0.1:{mail_server.getsockname()[1]}",
            DOBON_WEBHOOK_NETWORKS="127.0.0.1",
            DOBON_OIDC_PROVIDERS=provider.setting,
            PYTHONPATH=patches,
            SECONDS_AGO="0",
        ) as service:
            service.provider = provider.start("http://127.0.0.1")
            files = (make_logins_only if options.logins_only else make_files)(service)
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text.rstrip() + "\n", encoding="utf-8")
    print(f"Made {folder}")


if __name__ == "__main__":
    main()
