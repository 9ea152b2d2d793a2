from typing import Any, Final

from django.db.backends.base.base import NO_DB_ALIAS
from django.db.backends.postgresql import base

from .pool import FailFastPool

# Left alone, the kernel takes a quarter of an hour to give up on a server that has vanished.
_TIMEOUTS: Final = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 10_000}


class DatabaseWrapper(base.DatabaseWrapper):
    _connection_pools: dict[str, FailFastPool]
    _configure_connection: Any

    def get_connection_params(self) -> dict[str, Any]:
        return {**_TIMEOUTS, **super().get_connection_params()}

    @property
    def pool(self) -> FailFastPool | None:
        """As Django's, which has no setting for the pool's class."""
        options = self.settings_dict["OPTIONS"].get("pool")
        if self.alias == NO_DB_ALIAS or not options:
            return None
        if self.alias not in self._connection_pools:
            params = {**self.get_connection_params(), "autocommit": True}
            pool = FailFastPool(
                kwargs=params, open=False, configure=self._configure_connection, **options
            )
            self._connection_pools.setdefault(self.alias, pool)  # the first thread's wins
        return self._connection_pools[self.alias]
