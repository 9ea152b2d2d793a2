import socket
from argparse import SUPPRESS, ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from dobon_project.asgi import application
from dobon_project.config.broker import check_broker_url
from dobon_project.core.cpu_affinity import pin_to_core, usable_cores
from dobon_project.server.sockets import listen, listener_url
from dobon_project.server.uvicorn import run_server

from .serve import add_address_arguments


class Command(BaseCommand):
    help = "Runs one web process, and nothing else."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)
        parser.add_argument(
            "--core",
            type=int,
            choices=usable_cores() or None,
            help="keep to this core, which is faster",
        )
        parser.add_argument("--fd", type=int, help=SUPPRESS)  # a socket that `serve` has opened

    def handle(
        self, *, host: str, port: int, core: int | None, fd: int | None, **options: Any
    ) -> None:
        check_broker_url()
        if core is not None:
            pin_to_core(core)
        listener = listen(host, port) if fd is None else socket.socket(fileno=fd)
        if fd is None:
            self.stdout.write(f"Listening at {listener_url(listener)}")
            self.stdout.flush()
        run_server(application, listener)
