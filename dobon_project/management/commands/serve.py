from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.core.management import BaseCommand
from django.utils import timezone

from dobon_project.config.broker import check_broker_url
from dobon_project.core.cpu_affinity import assign_cores
from dobon_project.embedded.supervisor import serve
from games.services.timers.deadlines import has_swept_since

_MAX_WEB_PROCESSES = 4  # more could use up the embedded database's 100 connections


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s; 0 picks one")


class Command(BaseCommand):
    help = "Runs the whole service: database, timers and web server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)
        parser.add_argument(
            "--web",
            type=int,
            choices=range(1, _MAX_WEB_PROCESSES + 1),
            default=1,
            help="web processes, each of which can use one core; default: %(default)s",
        )
        parser.add_argument(
            "--any-core", action="store_true", help="do not keep each web process to one core"
        )

    def handle(self, *, host: str, port: int, web: int, any_core: bool, **options: Any) -> None:
        check_broker_url()
        # /readyz may still count a sweep from the previous run, so wait for a newer one.
        has_swept = partial(has_swept_since, timezone.now())
        cores: list[int | None] = [None] * web if any_core else assign_cores(web)
        serve(
            host=host, port=port, web_cores=cores, has_swept=has_swept, on_ready=self._print_address
        )

    def _print_address(self, address: str) -> None:
        self.stdout.write(f"Dobon is ready at {address}")
        self.stdout.write("Press Ctrl-C to stop.")
        self.stdout.flush()
