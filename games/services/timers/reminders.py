"""Keeping a correspondence player in the game: `deadline_near`, and mail."""

from typing import Final

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Account
from accounts.services.auth.email_verification import unsubscribe_url
from accounts.services.notifications.channels.email import paragraphs, send_due
from accounts.services.notifications.notify import notify
from games.broken_games import readable
from games.models import Game
from games.rules.projection.types import GameView
from games.selectors.games import views_of
from games.services import clock
from games.services.queries import WAITING_ON_SEAT
from games.services.store.notify import players_waited_on

_BATCH: Final = 200


def remind() -> None:
    due = Game.objects.filter(remind_at__lte=clock.now())
    for game_id in due.order_by("remind_at").values_list("id", flat=True)[:_BATCH]:
        with transaction.atomic():
            game = due.select_for_update(no_key=True, skip_locked=True).filter(id=game_id).first()
            if game is None:  # it has moved on, or is doing so
                continue
            due.filter(id=game_id).update(remind_at=None)
            now = clock.now()
            if game.deadline and game.deadline > now and readable([game]):
                waited_on = players_waited_on(game.match)
                notify([(account, "deadline_near") for account in waited_on], game=game_id, at=now)


def mail_due_news() -> None:
    send_due("news", _write)


def _write(account: Account) -> EmailMessage | None:
    """Of the games that wait on the player now. It is made from a watcher's view: no hand."""
    seats = account.seats.filter(
        WAITING_ON_SEAT, game__pace="correspondence", game__deadline__gt=clock.now()
    )
    games = readable(seat.game for seat in seats.select_related("game").order_by("game__deadline"))
    if not (games and account.email_notifications):
        return None
    unsubscribe = unsubscribe_url(account)
    return EmailMessage(
        _("Dobon: your move in %d game(s)") % len(games),
        paragraphs(
            *(_describe(view, account) for view in views_of(games, None)),
            _("To stop these messages: %s") % unsubscribe,
        ),
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )


def _describe(view: GameView, account: Account) -> str:
    deadline = (view.prompt.deadline if view.prompt else None) or ""
    others = (seat for seat in view.seats if not seat.player or seat.player.id != account.id)
    line = _("%(game)s with %(others)s: move by %(deadline)s UTC") % {
        "game": {"dobon": _("Dobon"), "den": _("Den")}[view.ruleset],
        "others": ", ".join(seat.player.username if seat.player else _("a bot") for seat in others),
        "deadline": deadline[:16].replace("T", " "),
    }
    return f"{line}\n{settings.GAME_URL.replace('{id}', str(view.id))}"
