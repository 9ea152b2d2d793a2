import atexit
from threading import Event
from typing import Any, Final

from django.db.backends.base.base import NO_DB_ALIAS
from django.db.backends.postgresql import base
from psycopg import Connection

from .freeze_detector import noting_connect_error
from .pool import FailFastPool
from .pooler import is_behind_pooler

# Without these, the kernel takes a quarter of an hour to give up on a server that has vanished.
_TIMEOUTS: Final = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 10_000}

# A request or task gives up on a locked row, so that it frees its thread. PostgreSQL ends the
# transaction of a process that has stalled, so that it frees its locks.
_LOCK_TIMES: Final = "SET lock_timeout = '1s'; SET idle_in_transaction_session_timeout = '3s'"

_limits_lock_times: Final = Event()
_pools: Final[dict[str, FailFastPool]] = {}  # by alias; each thread has its own DatabaseWrapper


def limit_lock_times() -> None:
    """Put time-outs on this process's new connections. A command such as `migrate` has none."""
    _limits_lock_times.set()


@atexit.register
def _close_pools() -> None:
    """Stop the pools' threads while they can still run. Python 3.13 would wait 5 s for each."""
    for pool in list(_pools.values()):
        pool.close(timeout=1)


class DatabaseWrapper(base.DatabaseWrapper):
    """Replaces Django's connection pool, whose class cannot be chosen in the settings."""

    def get_connection_params(self) -> dict[str, Any]:
        return {**_TIMEOUTS, **super().get_connection_params()}

    @property
    def pool(self) -> FailFastPool | None:
        options = self.settings_dict["OPTIONS"].get("pool")
        if self.alias == NO_DB_ALIAS or not options:
            return None
        if self.alias not in _pools:
            params = {**self.get_connection_params(), "autocommit": True}
            pool = FailFastPool(kwargs=params, open=False, configure=self._set_up, **options)
            _pools.setdefault(self.alias, pool)  # if threads race, the unopened spare is dropped
        return _pools[self.alias]

    def close_pool(self) -> None:
        if pool := _pools.pop(self.alias, None):
            pool.close()

    @noting_connect_error()  # a pooler that cannot reach PostgreSQL says so at the first query
    def _set_up(self, connection: Connection[Any]) -> None:
        """Set a new connection's time zone and role, as Django's own pool does, and its limits."""
        connection.execute("SELECT set_config('TimeZone', %s, false)", [self.timezone_name])
        if role := self.settings_dict["OPTIONS"].get("assume_role"):
            connection.execute("SELECT set_config('role', %s, false)", [role])
        if _limits_lock_times.is_set():
            connection.execute(_LOCK_TIMES)
        if (pool := _pools.get(self.alias)) and not is_behind_pooler(connection):
            pool.keep_idle_connections()
