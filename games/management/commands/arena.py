"""`dobon arena`: plays bot strategies against one another."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any, cast

import msgspec
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import translation
from tqdm import tqdm

from dobon_project.core.api.problems import Problem
from dobon_project.core.cpu_affinity import usable_cores
from games.api.serializers.settings import SetupInput
from games.arena.report import format_report
from games.arena.rounds import Contest
from games.arena.runner import run_contest
from games.arena.stats import summarize
from games.arena.strategies import BUILT_IN, StrategyError, UnknownStrategy, import_strategy
from games.rules.match.setup import LIMITS, Setup
from games.rules.options import PRESETS, Rules, Ruleset

_CORES = len(usable_cores()) or os.cpu_count() or 1


class Command(BaseCommand):
    help = "Plays strategies against one another, and reports who gains. It needs no database."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        choices = f"{', '.join(BUILT_IN)}, or your own as module:function"
        add("strategies", nargs="+", metavar="STRATEGY", help=f"one for each seat: {choices}")
        add("--ruleset", choices=PRESETS, default="dobon")
        add("--house-rules", type=_json, default={}, metavar="JSON", help="as in POST /games")
        add("--deals", type=_count, default=200, help="each is played once for each seat (200)")
        add("--seed", type=int, default=0, help="the first deal's seed; each next deal adds 1 (0)")
        add("--jobs", type=_count, default=_CORES, help="processes (one for each core)")
        add("--json", action="store_true", help="report as JSON")
        add("--language", choices=dict(settings.LANGUAGES), default="en")

    def handle(self, *, strategies: list[str], ruleset: Ruleset, **options: Any) -> None:
        contest = Contest(
            ruleset=ruleset,
            rules=_parse_rules(ruleset, options["house_rules"], len(strategies)),
            strategies=tuple(strategies),
            seed=options["seed"],
            deals=options["deals"],
        )
        _check_strategies(strategies)
        deals = run_contest(contest, options["jobs"])
        try:
            with tqdm(deals, total=contest.deals, unit="deal", leave=False, disable=None) as bar:
                report = summarize(contest, bar)
        except StrategyError as error:
            raise CommandError(str(error)) from None
        if options["json"]:
            self.stdout.write(msgspec.json.format(msgspec.json.encode(report)).decode())
        else:
            with translation.override(options["language"]):
                self.stdout.write("\n".join(format_report(report)))


def _parse_rules(ruleset: Ruleset, house_rules: object, players: int) -> Rules:
    """The rules to play by, validated in the same way as the body of `POST /games`."""
    if players not in (seats := LIMITS["players"]):
        raise CommandError(f"Give one strategy for each seat: {seats[0]} to {seats[-1]} of them.")
    settings = {"ruleset": ruleset, "house_rules": house_rules, "players": players}
    try:
        return cast(Setup, SetupInput.parse(settings)).rules
    except Problem as problem:
        raise CommandError(problem.detail) from None


def _check_strategies(strategies: list[str]) -> None:
    for name in strategies:
        try:
            import_strategy(name)
        except UnknownStrategy as error:
            raise CommandError(f"Unknown strategy {name}: {error}") from None


def _json(text: str) -> object:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise ArgumentTypeError(f"{error}. Write it as '{{\"jokers\": 0}}'") from None


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 1_000_000:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to a million")
    return int(text)
