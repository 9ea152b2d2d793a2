"""What a notification says about a game, and whether that is still worth sending.

Only what a watcher can see goes in: notifications reach lock screens, mailboxes and third parties.
"""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Q
from msgspec.structs import replace

from accounts.models import NotificationType
from accounts.services.notifications.details import (
    Details,
    NewNotification,
    NotifiedOutcome,
    NotifiedPrompt,
    NotifiedResult,
    StoredSeat,
)
from accounts.services.notifications.payload import NotificationView
from games import models
from games.rules.events import CardPlayed, CardsDrawn, Event, RoundDealt, RoundEnded, TurnPassed
from games.rules.match.clock import deadline_of, prompt_due_at
from games.rules.match.state import Match
from games.rules.results import Result
from games.rules.timestamps import timestamp


def addressed_to(
    accounts: Sequence[UUID], type: NotificationType, match: Match, details: Details
) -> list[NewNotification]:
    return [
        NewNotification(account, type, replace(details, seat=match.seat_number_of(account)))
        for account in accounts
    ]


def invitation_details(match: Match, host: UUID) -> Details:
    """The deadline is when the game will be abandoned, unless another seat is taken first."""
    closes_at = prompt_due_at(match)
    return replace(
        game_details(match),
        actor_seat=match.seat_number_of(host),
        action="invite",
        by=host,
        deadline=timestamp(closes_at) if closes_at else None,
    )


def done_by(match: Match, account: UUID) -> Details:
    """For an invitation that the account has declined, or a player whom it has removed."""
    return replace(game_details(match), by=account)


def prompt_details(match: Match, events: Sequence[Event] = ()) -> Details:
    """The open prompt, and the latest move and result among the `events` that led to it."""
    details = game_details(match)
    if round := match.live_round:
        details = replace(details, penalty=round.penalty, reach=round.reach)
        details = _with_latest_move(_with_table_card(details, match), events)
    # A device keeps one push for a game, so this one repeats a result that it may replace.
    ended = any(isinstance(event, RoundEnded | RoundDealt) for event in events)
    return replace(
        details,
        prompt=NotifiedPrompt(match.prompt_id, match.prompt_kind),
        deadline=deadline_of(match),
        result=_summary(match.last_result) if ended and match.last_result else None,
    )


def round_end_details(match: Match, events: Sequence[Event], index: int) -> Details:
    """The round that `events[index]` ended. The match may have gone on to later rounds."""
    result, *later = (event.result for event in events[index:] if isinstance(event, RoundEnded))
    details = game_details(match)
    seats = tuple(
        replace(seat, score=seat.score - sum(each.points[seat.seat] for each in later))
        for seat in details.seats
    )
    details = replace(details, seats=seats, round=result.round, top=result.card)
    return _with_latest_move(replace(details, result=_summary(result)), events[:index])


def game_end_details(match: Match, events: Sequence[Event]) -> Details:
    outcome, result = match.outcome, match.last_result
    assert outcome is not None
    return replace(
        _with_latest_move(_with_table_card(game_details(match), match), events),
        result=_summary(result) if result else None,
        outcome=NotifiedOutcome(outcome.reason, outcome.places, outcome.winners),
    )


def game_details(match: Match) -> Details:
    return Details(
        ruleset=match.setup.ruleset,
        pace=match.setup.pace,
        seats=tuple(StoredSeat(seat.number, seat.account, seat.score) for seat in match.seats),
        round=match.round.number if match.round else None,
    )


def is_still_news(view: NotificationView) -> bool:
    """Whether to send this now. A move may have been made, or an invitation answered, since."""
    own = {"game": view.game, "account": view.recipient.id}
    seat = models.Seat.objects.filter(**own)
    match view.type:
        case "your_move" | "deadline_near":
            waiting = seat.awaiting_move().filter(status="active")
            prompt_id = view.prompt.id if view.prompt else None
            return waiting.filter(game__snapshot__prompt_id=prompt_id).exists()
        case "invited":
            return models.Invitation.objects.filter(**own).unanswered().exists()
        case "game_started":
            # A player who has created a full game, as one against bots, is already looking at it.
            just_created = Q(game__creator=view.recipient.id, game__created_at=view.at)
            return seat.in_play().exclude(just_created).exists()
        case "marked_away":
            return seat.in_play().filter(status="away").exists()
        case "invitation_declined":
            return models.Game.objects.filter(id=view.game, status="waiting").exists()
        case "removed_from_game":
            return not seat.exists()
        case "others_resigned":
            return seat.in_play().exists()
        case "round_ended" | "game_ended":
            return not seat.filter(status="resigned").exists()  # an organiser has no seat


def _with_table_card(details: Details, match: Match) -> Details:
    if not (round := match.round):
        return details
    details = replace(details, top=round.top, suit=round.suit, actor_seat=round.played_by)
    return details if round.played_by is None else replace(details, action="play")


def _with_latest_move(details: Details, events: Sequence[Event]) -> Details:
    for event in reversed(events):
        match event:
            case CardPlayed(seat):
                return replace(details, actor_seat=seat, action="play")
            case CardsDrawn(seat) | TurnPassed(seat):  # a pass always follows a draw
                return replace(details, actor_seat=seat, action="draw")
            case RoundDealt():
                break
    return details


def _summary(result: Result) -> NotifiedResult:
    return NotifiedResult(result.round, result.kind, result.winners, result.points)
