"""A request that races `DELETE /me` leaves no row behind, whichever of them comes first."""

from functools import partial

import pytest

from games.models import Invitation, LastQueued, Ticket, Vacation
from games.services.lobby.admission import lock_seating
from tests.support.client import Client
from tests.support.games import IDLE, stage, start
from tests.support.racing import in_lock_order

pytestmark = pytest.mark.django_db(transaction=True)


def race(client, request, *, deletion_first):
    """Returns the status of the request."""
    actions = [request, partial(Client(client.token).delete, "/me")]
    order = -1 if deletion_first else 1
    reply, deletion = in_lock_order(partial(lock_seating, client.id), *actions[::order])[::order]
    deletion.ok()
    return reply.status


def test_its_own_vacation_or_ticket(clock):
    for path in ("/me/vacation", "/queue"):
        for deletion_first, status in ((False, 200), (True, 401)):
            guest = Client.guest()
            assert race(guest, partial(guest.post, path), deletion_first=deletion_first) == status
    assert [model.objects.count() for model in (Vacation, Ticket, LastQueued)] == [0, 0, 0]


def test_an_invitation_or_a_rematch_that_would_keep_a_seat_for_it(aki, ben, chie):
    invite = partial(start(aki, players=2).post, 0, "invitations", username="chie")
    assert race(chie, invite, deletion_first=True) == 400
    over = stage(aki, ben, **IDLE)
    for seat in (0, 1):
        over.post(seat, "leave").ok()
    assert race(ben, partial(over.post, 0, "rematch"), deletion_first=True) == 201
    assert not Invitation.objects.exists()
