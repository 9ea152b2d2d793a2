"""What an account may do at a table before its game starts."""

from msgspec import Struct

from accounts.models import Account
from games.models import Game


class Powers(Struct, frozen=True):
    """`fill_seats` is to add or remove a bot, hold a seat, and withdraw anyone's invitation.
    `host` is to remove a player, and cancel the table."""

    invite: bool = False
    fill_seats: bool = False
    host: bool = False


def powers_of(account: Account, game: Game) -> Powers:
    """A table whose host has left must still be able to fill, so its players share that power."""
    if account.id == game.host_id or _is_organiser(account, game):
        return Powers(invite=True, fill_seats=True, host=True)
    is_seated = game.match.seat_of(account.id) is not None
    return Powers(invite=is_seated, fill_seats=is_seated and game.host_id is None)


def _is_organiser(account: Account, game: Game) -> bool:
    organising = account.memberships.filter(club=game.club_id, role="organiser")
    return game.club_id is not None and organising.exists()
