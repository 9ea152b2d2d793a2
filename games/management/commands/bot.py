"""`dobon bot`: plays a strategy on a server."""

import logging
import os
import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.arena.strategies import BUILT_IN, UnknownStrategy, import_strategy
from games.online.bot import run_bot
from games.online.client.address import parse_address
from games.online.errors import BotError
from games.online.lobby import Wanted
from games.online.process import run_until_stopped
from games.online.sign_in import SignIn
from games.online.sign_in.device_grant import sign_in_by_code
from games.online.sign_in.personal_token import PersonalToken
from games.online.strategy_runner import StrategyRunner
from games.rules.match.setup import LIMITS, PACE_DEFAULTS
from games.rules.options import PRESETS


class Command(BaseCommand):
    help = "Plays a strategy on a server, in many games at once. It needs no database."
    requires_system_checks: list[str] = []
    suppressed_base_arguments = {"--settings", "--pythonpath", "--no-color", "--force-color"}

    def add_arguments(self, parser: ArgumentParser) -> None:
        choices = f"{', '.join(BUILT_IN)}, or your own as module:function"
        parser.add_argument("strategy", metavar="STRATEGY", help=choices)
        parser.add_argument(
            "--server", type=_address, required=True, metavar="URL", help="the server's address"
        )

        add = parser.add_argument_group("finding games").add_argument
        add("--accept-all", action="store_true", help="accept anyone's invitations")
        add(
            "--accept-from",
            type=_names,
            action="extend",
            default=[],
            metavar="NAME,...",
            help="accept these players' invitations, and decline the others",
        )
        add("--queue", action="store_true", help="queue whenever there is room for a game")
        add(
            "--bots-after",
            type=_number_in(range(LIMITS["turn_seconds"].stop)),
            metavar="SECONDS",
            help="after this wait in the queue, the server's bots fill the table (never)",
        )
        add("--ruleset", type=str.lower, choices=PRESETS, help="take only such games")
        add("--pace", type=str.lower, choices=PACE_DEFAULTS, help="take only such games")
        add(
            "--players",
            type=_number_in(LIMITS["players"]),
            metavar="N",
            help="take only such games",
        )
        add(
            "--max-games",
            type=_number_in(range(1, 1001)),
            default=10,
            metavar="N",
            help="the most open games (10)",
        )

        about = "With no token here or in DOBON_TOKEN, the bot shows a code for you to approve."
        add = parser.add_argument_group("signing in", about).add_argument
        add("--token-file", type=Path, metavar="FILE", help="holds a token that can read and play")
        add("--profile", type=_profile, metavar="NAME", help="keep this sign-in apart from others")
        add("--sign-in", action="store_true", help="revoke the kept sign-in, and show a new code")

    def handle(self, *, strategy: str, server: str, **options: Any) -> None:
        wanted, runner = _wanted(options), StrategyRunner(strategy)
        try:
            sign_in = _sign_in(options["token_file"], options["profile"], options["sign_in"])
            import_strategy(strategy)
            _start_logging(options["verbosity"])
            run_until_stopped(run_bot(server, sign_in, runner, wanted), runner)
        except UnknownStrategy as error:
            raise CommandError(f"Unknown strategy {strategy}: {error}") from None
        except BotError as error:
            raise CommandError(str(error)) from None


def _wanted(options: dict[str, Any]) -> Wanted:
    if options["bots_after"] is not None and not options["queue"]:
        raise CommandError("--bots-after needs --queue.")
    if options["accept_all"] and options["accept_from"]:
        raise CommandError("Give --accept-all or --accept-from, not both.")
    return Wanted(
        accept_all=options["accept_all"],
        accept_from=tuple(options["accept_from"]),
        queue=options["queue"],
        bots_after_seconds=options["bots_after"],
        settings={name: options[name] for name in ("ruleset", "pace", "players") if options[name]},
        max_games=options["max_games"],
    )


def _sign_in(token_file: Path | None, profile: str | None, again: bool) -> SignIn:
    """The way to sign in that the options ask for. An option overrides DOBON_TOKEN."""
    by_code = profile or again
    if token_file and by_code:
        raise CommandError("--profile and --sign-in are for device codes, not --token-file.")
    if token_file:
        try:
            text = token_file.read_text("utf-8-sig", "replace")
        except OSError as error:  # its name is not shown, as it may be the token itself
            raise CommandError(f"Cannot read --token-file: {error.strerror}.") from None
        return PersonalToken(text, str(token_file)).sign_in
    if os.environ.get("DOBON_TOKEN") and not by_code:
        return PersonalToken(os.environ["DOBON_TOKEN"], "DOBON_TOKEN").sign_in
    return partial(sign_in_by_code, profile=profile or "default", again=again)


def _start_logging(verbosity: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
    logger = logging.getLogger("games.online")
    logger.handlers, logger.propagate = [handler], False
    logger.setLevel({0: logging.WARNING, 1: logging.INFO}.get(verbosity, logging.DEBUG))


def _address(text: str) -> str:
    try:
        return parse_address(text)
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def _names(text: str) -> list[str]:
    if not (names := re.findall(r"[^\s,、，@]+", text)):
        raise ArgumentTypeError("give usernames, such as aki,ben")
    return names


def _profile(text: str) -> str:
    if not re.fullmatch(r"[\w-]{1,30}", text):
        raise ArgumentTypeError(f"{text!r} is not 1 to 30 letters, digits, _ or -")
    return text


def _number_in(allowed: range) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.strip().isdecimal() or int(text) not in allowed:
            limits = f"{allowed[0]} to {allowed[-1]}"
            raise ArgumentTypeError(f"{text!r} is not a whole number from {limits}")
        return int(text)

    return number
