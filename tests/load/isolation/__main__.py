"""Can one table, one client or one broken part slow another table down, or cost it a turn?

    .venv/bin/python -m tests.load.isolation [LOAD...] [--checkout FOLDER] [--log FILE]

On a `dobon serve` with the default rate limits, two players with 2 s clocks make up to 20 moves a
second: first in quiet, and then under a load. A move is timed until both its reply and the other
player's stream have brought it. The slowest must be within 5 times the slowest quiet one, or
under 150 ms, and nobody may be timed out. It exits with 1 on a fault.
"""

import os
import socket
import sys
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.load.report import machine
from tests.support.service import THIS_CHECKOUT, Service, fresh_service

from .classroom import classroom
from .costly_requests import exports, hints, lists, logins, resignations
from .full_disk import full_disk, small_disk
from .locked_row import locked_row
from .trial import Trial, counted, slowest_ms, slowest_reply_ms
from .workers import absent_workers, hung_mail

# In the order in which they run: those that leave work behind, or record an outage, come last.
LOADS = {
    "resignations": resignations,
    "lists": lists,
    "exports": exports,
    "logins": logins,
    "hints": hints,
    "classroom": classroom,
    "hung-mail": hung_mail,
    "absent-workers": absent_workers,
    "locked-row": locked_row,
    "full-disk": full_disk,
}
SETTINGS = {
    "DOBON_THROTTLE": "on",
    "DOBON_TRUSTED_PROXIES": "127.0.0.1",
    "DOBON_WEBHOOK_NETWORKS": "127.0.0.1",
}
ROW = "{:<15}{:>9}{:>10}{:>9}{:>8}{:>7}{:>11}  {:<8}{}"
HEADINGS = ["load", "quiet ms", "loaded ms", "(reply)", "ratio", "moves", "time-outs", "within"]


def parse_options():
    loads = "\n".join(f"  {name:<16}{load.__doc__}" for name, load in LOADS.items())
    parser = ArgumentParser(
        description=__doc__, epilog=f"loads:\n{loads}", formatter_class=RawDescriptionHelpFormatter
    )
    parser.add_argument("loads", nargs="*", metavar="LOAD", help="default: all of them")
    parser.add_argument("--checkout", type=Path, help="another one to measure, with its own .venv")
    parser.add_argument("--log", type=Path, default=os.devnull, help="a file for the service's log")
    options = parser.parse_args()
    asked = {name.lower().replace("_", "-") for name in options.loads}
    if unknown := asked - LOADS.keys():
        parser.error(f"no load is called {min(unknown)}; choose from {', '.join(LOADS)}")
    options.loads = [name for name in LOADS if name in asked or not asked]
    options.dobon = THIS_CHECKOUT
    if checkout := options.checkout:
        options.dobon = (
            checkout.absolute() / ".venv/bin/python",
            checkout.absolute() / "manage.py",
        )
        if missing := [path for path in options.dobon if not path.exists()]:
            parser.error(f"--checkout: there is no {missing[0]}")
    return options


@contextmanager
def shared_service(dobon, log):
    # The mail server hangs because nothing accepts its connections.
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as mail_server:
        url = f"smtp://127.0.0.1:{mail_server.getsockname()[1]}"
        with fresh_service(dobon=dobon, DOBON_EMAIL_URL=url, **SETTINGS) as service:
            service.mail_server = mail_server
            yield service.start(stderr=log)


@contextmanager
def service_on_small_disk(dobon, log):
    with small_disk() as disk, ExitStack() as stack:
        service = Service(disk / "data", dobon=dobon, **SETTINGS)
        stack.callback(service.stop)
        yield service.start(stderr=log)


def run(name, service):
    """Runs one load, prints its row, and returns its faults."""
    trial = Trial(service)
    LOADS[name](trial)
    quiet, loaded = slowest_ms(trial.quiet), slowest_ms(trial.loaded)
    times = [f"{ms:.0f}" for ms in (quiet, loaded, slowest_reply_ms(trial.loaded))]
    within = {True: "yes", False: "NO", None: "n/a"}[trial.within_bound]
    figures = [f"{loaded / quiet:.1f}", len(trial.loaded), trial.time_outs, within]
    print(ROW.format(name, *times, *figures, counted(trial.statuses)))
    print(f"    {trial.seconds:.0f} s;", "; ".join(trial.notes), flush=True)
    return [f"{name}: {fault}" for fault in trial.faults]


def main():
    options, began, faults = parse_options(), time.monotonic(), []
    print(ROW.format(*HEADINGS, "the load's replies"), flush=True)
    with options.log.open("a") as log:
        if sharing := [name for name in options.loads if name != "full-disk"]:
            with shared_service(options.dobon, log) as service:
                for name in sharing:
                    faults += run(name, service)
        if "full-disk" in options.loads:
            with service_on_small_disk(options.dobon, log) as service:
                faults += run("full-disk", service)
    print(f"{machine()}; {time.monotonic() - began:.0f} s")
    print(*faults, f"{len(faults)} fault(s)" if faults else "No faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
