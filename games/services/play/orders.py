"""A seated player's standing orders."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from accounts.models import Account
from games.models import Game
from games.services.store.locking import at_table


def change_orders(*, game_id: UUID, account: Account, orders: Mapping[str, Any]) -> Game:
    with at_table(game_id, account) as table:
        table.referee.give_orders(table.seat_of(account), orders)
        return table.game
