"""`dobon serve`: starts each part in order, restarts any that dies, and stops them all."""

import logging
import os
import signal
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Final, NoReturn

import psycopg
from django.conf import settings
from django.core.management import call_command

from dobon_project.core.db.connections import connection_string, disconnect
from dobon_project.core.exceptions import CannotStart
from dobon_project.server.sockets import address_of, listen

from .postgres import Postgres, own_postgres
from .processes import Child

_STOP_SIGNALS: Final = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_READY_SECONDS: Final = 120

logger = logging.getLogger(__name__)


class _Stop(BaseException):
    pass


def serve(
    *,
    host: str,
    port: int,
    web_cores: Sequence[int | None],
    has_ticked: Callable[[], bool],
    announce: Callable[[str], None],
) -> None:
    for number in _STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, _stop)
    with suppress(_Stop), ExitStack() as stack:
        listener = stack.enter_context(listen(host, port))
        if not os.environ.get("DOBON_PUBLIC_URL"):
            os.environ["DOBON_PUBLIC_URL"] = address_of(listener)  # for the children
        parts: list[Postgres | Child] = []
        if settings.EMBEDDED_DATABASE:
            parts.append(stack.enter_context(own_postgres(settings.DATA_DIR)))
        str(settings.SECRET_KEY)  # generated now, while a failure can still be one clear line
        _migrate()
        parts += stack.enter_context(_children(listener, web_cores))
        _await_ready(lambda: _is_ready(address_of(listener)) and has_ticked(), parts)
        disconnect()
        announce(address_of(listener))
        _keep_running(parts)


def _stop(*_: object) -> NoReturn:
    for number in _STOP_SIGNALS:  # a second Ctrl-C must not cut the clean-up short
        signal.signal(number, signal.SIG_IGN)
    raise _Stop


def _migrate() -> None:
    try:
        # Outside the pool, which would only say that it timed out.
        psycopg.connect(connection_string(), connect_timeout=10).close()
    except psycopg.OperationalError as error:
        raise CannotStart(f"cannot reach the database: {' '.join(str(error).split())}") from error
    call_command("migrate", verbosity=0)


@contextmanager
def _children(listener: socket.socket, web_cores: Sequence[int | None]) -> Iterator[list[Child]]:
    data_dir, fd = settings.DATA_DIR.path, listener.fileno()
    pins = ([] if core is None else [f"--core={core}"] for core in web_cores)
    children = [
        *(Child("web", f"--fd={fd}", *pin, data_dir=data_dir, sockets=[fd]) for pin in pins),
        *(Child("worker", queue, data_dir=data_dir) for queue in settings.WORKER_THREADS),
        Child("beat", data_dir=data_dir),
    ]
    try:
        for child in children:
            child.start()
        yield children
    finally:
        listener.close()  # or newcomers would queue for a web process that has stopped accepting
        # Beat goes last: its messages wake the worker, which is otherwise slow to notice.
        for child in children[:-1]:
            child.ask_to_stop()
        for child in children:
            child.stop()


def _await_ready(is_ready: Callable[[], bool], parts: Sequence[Postgres | Child]) -> None:
    give_up = time.monotonic() + _READY_SECONDS
    while not is_ready():
        for part in parts:
            if not part.running:
                raise CannotStart(f"{part.name} stopped while starting")
        if time.monotonic() > give_up:
            raise CannotStart("the timers did not start; check CELERY_BROKER_URL")
        time.sleep(0.1)


def _is_ready(address: str) -> bool:
    client = HTTPConnection(address.removeprefix("http://"), timeout=2)
    try:
        client.request("GET", "/readyz")
        return client.getresponse().status == HTTPStatus.OK
    except OSError:
        return False
    finally:
        client.close()


def _keep_running(parts: Sequence[Postgres | Child]) -> NoReturn:
    while True:
        time.sleep(1)
        for part in parts:
            if not part.running:
                logger.warning("%s stopped; starting it again", part.name)
                part.start()
