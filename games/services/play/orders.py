"""Changing a seated player's standing orders."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from accounts.models import Account
from games.models import Game
from games.services.store.change import change_game
from games.services.store.draft import Draft


def change_orders(*, game_id: UUID, account: Account, orders: Mapping[str, Any]) -> Game:
    def give_orders(draft: Draft) -> None:
        draft.referee.give_orders(draft.seat_of(account), orders)

    return change_game(game_id, give_orders, account)
