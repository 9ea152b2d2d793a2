"""`/me/vacation`: starting, checking and ending a vacation from correspondence games."""

from msgspec import Struct
from rest_framework.request import Request

from accounts import rate_limits
from accounts.api.authentication import caller
from accounts.models import Account
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import StrictIntegerField, StrictSerializer
from dobon_project.core.timestamps import Timestamp, timestamp
from games.api.base import GameEndpoint
from games.problems import NOT_ON_VACATION, ON_VACATION, VACATION_OVERDRAWN
from games.services.timers import vacations


class VacationInput(StrictSerializer):
    days = StrictIntegerField(
        min_value=1,
        max_value=366,
        default=None,
        allow_null=True,
        help_text="By default, all the vacation time that is left this year.",
    )


class VacationStatus(Struct):
    """`seconds_left` is the vacation time left this year. It runs down during a vacation.
    `days_left` is the same for display, rounded down to a tenth as a refusal gives it."""

    on_vacation: bool
    until: Timestamp | None
    seconds_left: int
    days_left: float


class VacationApi(GameEndpoint):
    @operation("get_vacation", VacationStatus, "read")
    def get(self, request: Request) -> VacationStatus:
        """Whether the caller is on vacation, and how much vacation time is left this year."""
        return _status(caller(request))

    @operation(
        "start_vacation",
        VacationStatus,
        "play",
        body=VacationInput,
        idempotency="own",
        rate=rate_limits.ACCOUNT_CHANGE,
        problems=[ON_VACATION, VACATION_OVERDRAWN],
    )
    def post(self, request: Request) -> VacationStatus:
        """Starts a vacation, which stops the caller's clocks in correspondence games."""
        idempotency = self.idempotent_on_path(request)
        vacations.start_vacation(account=caller(request), idempotency=idempotency, **self.body)
        return _status(caller(request))

    @operation("end_vacation", VacationStatus, "play", problems=[NOT_ON_VACATION])
    def delete(self, request: Request) -> VacationStatus:
        """Ends the vacation early. The time that was not taken can be used later."""
        vacations.end_vacation(account=caller(request))
        return _status(caller(request))


def _status(account: Account) -> VacationStatus:
    current, balance = account.vacations.current(), vacations.balance(account)
    return VacationStatus(
        on_vacation=current is not None,
        until=timestamp(current.ends_at) if current else None,
        seconds_left=int(balance.total_seconds()),
        days_left=vacations.in_days(balance),
    )
