"""Changing a seated player's standing orders."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from accounts.models import Account
from games.models import Game
from games.services.store.locking import locked_game


def change_orders(*, game_id: UUID, account: Account, orders: Mapping[str, Any]) -> Game:
    with locked_game(game_id, account) as locked:
        locked.referee.give_orders(locked.seat_of(account), orders)
        return locked.game
