import socket
from argparse import SUPPRESS, ArgumentParser
from typing import Any

import uvicorn
from django.core.management import BaseCommand

from dobon_project.embedded.listening import listen

from .serve import add_address_arguments


class Command(BaseCommand):
    help = "Runs one web process, and nothing else."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)
        parser.add_argument("--fd", type=int, help=SUPPRESS)  # a socket that `serve` has opened

    def handle(self, *, host: str, port: int, fd: int | None, **options: Any) -> None:
        listener = listen(host, port) if fd is None else socket.socket(fileno=fd)
        config = uvicorn.Config(
            "dobon_project.asgi:application",
            log_config=None,
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=5,
        )
        uvicorn.Server(config).run(sockets=[listener])
