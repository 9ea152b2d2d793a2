"""A change to a game that has not been saved yet."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from accounts.models import Account
from accounts.services.notifications.details import NewNotification
from dobon_project.core.api.problems import Problem
from dobon_project.core.db.statement import Precondition
from games.models import Game
from games.problems import NOT_SEATED
from games.referee import Referee
from games.rules.match.seats import Seat


@dataclass
class Draft:
    """Act through `referee`, and read the state from `referee.match`.

    `game` is the row as it was read. Other threads share it, so it must not be changed.
    """

    game: Game
    referee: Referee
    # Checks for the saving statement to make.
    preconditions: list[Precondition] = field(default_factory=list)
    # Notifications to store, besides those that the new log entries cause.
    notifications: list[NewNotification] = field(default_factory=list)
    # New values for columns of `game` that are not derived from the log.
    columns: dict[str, Any] = field(default_factory=dict)
    # Checks and writes on the lobby's tables. They run just before the saving statement, in one
    # transaction with it.
    lobby_steps: list[Callable[[], object]] = field(default_factory=list)
    # Whether to save even if nothing has changed, which makes concurrent changes start again.
    always_save: bool = False

    @property
    def is_empty(self) -> bool:
        writes = self.referee.entries or self.notifications or self.columns or self.lobby_steps
        return not (writes or self.always_save)

    def seat_of(self, account: Account) -> Seat:
        if seat := self.referee.match.seat_of(account.id):
            return seat
        raise Problem(NOT_SEATED)

    def check_preconditions(self) -> None:
        for precondition in self.preconditions:
            precondition.check()
