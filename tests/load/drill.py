"""Does any promise break while the service's parts are killed and frozen at random?

    .venv/bin/python -m tests.load.drill [--games 50] [--kills 100] [--freezes 35] [--seed 1]

It runs docker-compose.yml's commands as plain processes on loopback, and exits with 1 on a fault.
Some tables send their moves to two web processes in turn, and have streams on both.
The seed fixes the order and spacing of the faults, but not the deals or the races.
"""

import sys
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from functools import partial
from pathlib import Path

from tests.support.compose.stack import fresh_stack
from tests.support.drill.run import SABOTAGES, Drill

from .report import machine


def parse_options():
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=50, help="at a time; default: %(default)s")
    parser.add_argument("--kills", type=int, default=100, help="default: %(default)s")
    parser.add_argument("--freezes", type=int, default=35, help="SIGSTOPs; default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--logs", type=Path, help="a folder in which to keep each process's log")
    ways = "; ".join(f"{name}: {way}" for name, way in SABOTAGES.items())
    parser.add_argument("--sabotage", choices=SABOTAGES, help=f"to see a check fail. {ways}")
    options = parser.parse_args()
    if min(options.games, options.kills) < 1:
        parser.error("--games and --kills must be at least 1")
    if options.freezes < 0:
        parser.error("--freezes must be at least 0")
    if options.logs:
        options.logs.mkdir(parents=True, exist_ok=True)
    return options


def main():
    options = parse_options()
    variables = {"DOBON_THROTTLE": "off", "DOBON_LOG_LEVEL": "warning"}
    with fresh_stack(keep_logs_in=options.logs, **variables) as stack:
        drill = Drill(
            stack.up(),
            games=options.games,
            seed=options.seed,
            sabotage=options.sabotage,
            report=partial(print, file=sys.stderr),
        )
        began = time.monotonic()
        faults = drill.run(options.kills, options.freezes)
        print(f"{machine()}; seed {options.seed}; {time.monotonic() - began:.0f} s")
        for name, figure in drill.figures().items():
            print(f"{name}: {figure}")
    print(*faults, f"{len(faults)} fault(s)" if faults else "No faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
