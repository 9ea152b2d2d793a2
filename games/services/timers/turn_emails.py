"""The e-mail that lists the correspondence games waiting on a player."""

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils.translation import gettext as _

from accounts.models import Account
from accounts.services.notifications.channels.email import (
    paragraphs,
    send_due_emails,
    unsubscribe_url,
)
from dobon_project.core import timestamps
from games.rules.projection.types import GameView
from games.selectors.games import game_views


def send_due_turn_emails() -> None:
    send_due_emails("news", _build_message)


def _build_message(account: Account) -> EmailMessage | None:
    """The e-mail listing the games that wait on the account now.

    Returns None if there are no such games, or the account has turned these e-mails off. The text
    is made from a watcher's view, so it cannot reveal a hand.
    """
    seats = account.seats.awaiting_move().filter(
        game__pace="correspondence", game__deadline__gt=timestamps.now()
    )
    games = game_views(
        [seat.game for seat in seats.select_related("game").order_by("game__deadline")], None
    )
    if not (games and account.email_notifications):
        return None
    unsubscribe = unsubscribe_url(account)
    return EmailMessage(
        _("Dobon: your move in %d game(s)") % len(games),
        paragraphs(
            *(_describe_game(view, account) for view in games),
            _("To stop these messages: %s") % unsubscribe,
        ),
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )


def _describe_game(view: GameView, account: Account) -> str:
    deadline = (view.prompt.deadline if view.prompt else None) or ""
    others = (seat for seat in view.seats if not seat.player or seat.player.id != account.id)
    line = _("%(game)s with %(others)s: move by %(deadline)s UTC") % {
        "game": {"dobon": _("Dobon"), "den": _("Den")}[view.ruleset],
        "others": ", ".join(seat.player.username if seat.player else _("a bot") for seat in others),
        "deadline": deadline[:16].replace("T", " "),
    }
    return f"{line}\n{settings.GAME_URL.replace('{id}', str(view.id))}"
