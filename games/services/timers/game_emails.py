"""The e-mail about games: those that wait on a player, and any other news that they chose."""

from collections.abc import Sequence
from typing import Final
from uuid import UUID

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils.translation import gettext as _

from accounts.models import Account, Letter, turn_types
from accounts.services.notifications.channels.email import (
    notifications_in,
    paragraphs,
    send_due_emails,
    unsubscribe_url,
)
from accounts.services.notifications.payload import NotificationView, notification_views
from dobon_project.core import timestamps
from games.rules.projection.types import GameView
from games.selectors.games import game_views
from games.selectors.notifications import is_still_news

_TURN_TYPES: Final = frozenset(turn_types())
_MAX_NEWS: Final = 100  # the latest are kept


def send_due_game_emails() -> None:
    send_due_emails("news", _build_message)


def _build_message(letter: Letter) -> EmailMessage | None:
    """The e-mail that lists the games that wait on the account now, and then its other news.

    Returns None if there is nothing to tell, or the account has turned these e-mails off. The text
    is made from what a watcher sees, so it cannot reveal a hand.
    """
    account = letter.account
    waiting, news = _waiting_games(account), _other_news(letter)
    if not (account.email_notifications and (waiting or news)):
        return None
    unsubscribe = unsubscribe_url(account)
    return EmailMessage(
        _subject(waiting, news),
        paragraphs(
            *(_describe_game(view, account) for view in waiting),
            *(f"{view.title}\n{view.text}\n{_link(view.game)}" for view in news),
            _("To stop these messages: %s") % unsubscribe,
        ),
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )


def _waiting_games(account: Account) -> list[GameView]:
    if _TURN_TYPES.isdisjoint(account.email_types):
        return []
    seats = account.seats.awaiting_move().filter(
        game__pace="correspondence", game__deadline__gt=timestamps.now()
    )
    return game_views(
        [seat.game for seat in seats.select_related("game").order_by("game__deadline")], None
    )


def _other_news(letter: Letter) -> list[NotificationView]:
    rows = notifications_in(letter).exclude(type__in=_TURN_TYPES).reverse()[:_MAX_NEWS]
    return [view for view in reversed(notification_views(rows)) if is_still_news(view)]


def _subject(waiting: Sequence[GameView], news: Sequence[NotificationView]) -> str:
    if len(waiting) == 1:
        return _("Dobon: your move")
    if waiting:
        return _("Dobon: your move in %d games") % len(waiting)
    if (games := len({view.game for view in news})) > 1:
        return _("Dobon: news of %d games") % games
    return f"{news[-1].title}: {news[-1].text}"


def _describe_game(view: GameView, account: Account) -> str:
    deadline = (view.prompt.deadline if view.prompt else None) or ""
    others = (seat for seat in view.seats if not seat.player or seat.player.id != account.id)
    line = _("%(game)s with %(others)s: move by %(deadline)s UTC") % {
        "game": {"dobon": _("Dobon"), "den": _("Den")}[view.ruleset],
        "others": ", ".join(seat.player.username if seat.player else _("a bot") for seat in others),
        "deadline": deadline[:16].replace("T", " "),
    }
    return "\n".join(filter(None, [view.name, line, _link(view.id)]))


def _link(game_id: UUID) -> str:
    return settings.GAME_URL.replace("{id}", str(game_id))
