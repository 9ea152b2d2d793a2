"""A notification in words, in the active language: a title for the game, and a few sentences."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import reduce
from typing import Final

from django.utils.translation import gettext as _

from accounts.models import NotificationType

from .details import Details, NotifiedOutcome, NotifiedResult

_MAX_NAMES: Final = 3  # a lock screen shows one line of the title
_SUIT_SYMBOLS: Final = str.maketrans("SHDC", "♠♥♦♣")


@dataclass(frozen=True)
class Wording:
    type: NotificationType
    at: datetime
    details: Details
    names: Mapping[int, str]  # by seat, without the server's bots
    by: str | None  # who invited, declined or removed

    def title(self) -> str:
        if self.details.name:
            return self.details.name
        game = _("Den") if self.details.ruleset == "den" else _("Dobon")
        others = [name for seat, name in self.names.items() if seat != self.details.seat]
        if others:
            return _("%(game)s with %(others)s") % {"game": game, "others": _listed(others)}
        return _("%s against bots") % game if len(self.details.seats) > 1 else game

    def text(self) -> str:
        return _joined(_("%(earlier)s %(next)s"), self._sentences())

    def _sentences(self) -> Iterator[str]:
        details = self.details
        if details.result:
            yield from self._result(details.result)
        match self.type:
            case "invited":
                yield self._invitation()
            case "invitation_declined":
                yield _("%s has declined your invitation.") % self.by
            case "removed_from_game":
                yield _("%s has removed you from the table.") % self.by
            case "others_resigned":
                yield _("The other players have resigned. You may end the game as its winner.")
            case "game_started":
                yield _("The game has started.")
            case "marked_away":
                yield _("You missed two turns, so a bot has your seat until you come back.")
            case "game_ended":
                yield self._outcome(details.outcome)
            case "your_move" | "deadline_near":
                yield from self._table()
                yield from self._threats()
                yield _question(details.prompt.kind if details.prompt else "turn")
                yield from self._time_left()

    def _invitation(self) -> str:
        seat = self.details.actor_seat  # releases before 0.7 stored only the inviter's seat
        if not (host := self.by if seat is None else self._name(seat)):
            return _("You are invited to a game.")
        if self.details.pace == "live":
            return _("%s has invited you to a live game.") % host
        return _("%s has invited you to a correspondence game.") % host

    def _table(self) -> Iterator[str]:
        """The latest move, and the table card."""
        details = self.details
        if details.top is None:
            return
        card, actor = _card(details.top), details.actor_seat
        other = None if actor is None or actor == details.seat else self._name(actor)
        if other and details.action == "play":
            yield _("%(name)s played %(card)s.") % {"name": other, "card": card}
        else:
            if other:
                yield _("%s drew.") % other
            yield _("The table card is %s.") % card
        if details.suit:
            yield _("The suit is %s.") % details.suit.translate(_SUIT_SYMBOLS)

    def _threats(self) -> Iterator[str]:
        details = self.details
        if details.prompt is None or details.prompt.kind not in ("turn", "drawn"):
            return
        if others := [self._name(seat) for seat in details.reach if seat != details.seat]:
            yield _("In reach: %s.") % _listed(others)
        if details.penalty:
            yield _("You owe %d cards.") % details.penalty

    def _time_left(self) -> Iterator[str]:
        if not (self.details.deadline and self.details.pace == "correspondence"):
            return
        # A reminder is stored a moment after it falls due, which must not take a whole hour off.
        left = datetime.fromisoformat(self.details.deadline) - self.at + timedelta(seconds=30)
        if left.days > 2:
            yield _("You have %d days left.") % left.days
        elif (hours := left // timedelta(hours=1)) > 1:
            yield _("You have %d hours left.") % hours
        elif (minutes := left // timedelta(minutes=1)) > 1:
            yield _("You have %d minutes left.") % minutes

    def _result(self, result: NotifiedResult) -> Iterator[str]:
        seat = self.details.seat
        if seat in result.winners:
            yield _("You won round %d.") % result.round
        elif result.winners:
            names = _listed([self._name(winner) for winner in result.winners])
            yield _("%(names)s won round %(round)d.") % {"names": names, "round": result.round}
        elif result.kind != "burst":
            yield _("Round %d ended with no winner.") % result.round
        elif (loser := result.points.index(min(result.points))) == seat:
            yield _("You burst in round %d.") % result.round
        else:
            burst = {"name": self._name(loser), "round": result.round}
            yield _("%(name)s burst in round %(round)d.") % burst
        if seat is not None and result.points[seat]:
            yield _("You scored %s.") % f"{result.points[seat]:+}".replace("-", "−")

    def _outcome(self, outcome: NotifiedOutcome | None) -> str:
        seat = self.details.seat
        if outcome is None:
            return _("The game is over.")
        if outcome.reason != "completed":
            return _("The game was abandoned.")
        if seat is None:
            return _("%s won the game.") % _listed([self._name(each) for each in outcome.winners])
        if outcome.winners == (seat,):
            return _("You have won the game.")
        if seat in outcome.winners:
            return _("The game is over: you share first place.")
        places = {"place": outcome.places[seat], "players": len(outcome.places)}
        return _("The game is over: you are in place %(place)d of %(players)d.") % places

    def _name(self, seat: int) -> str:
        return self.names.get(seat) or _("A bot")


def _question(prompt_kind: str) -> str:
    return {
        "drawn": _("You have drawn, and must finish your turn."),
        "claim": _("Will you call it?"),
        "counter": _("It was called. Will you counter?"),
        "break": _("Are you ready for the next deal?"),
    }.get(prompt_kind, _("It is your turn."))


def _card(card: str) -> str:
    return _("a Joker") if card.startswith("X") else card.translate(_SUIT_SYMBOLS)


def _listed(names: list[str]) -> str:
    shown = names if len(names) <= _MAX_NAMES else [*names[:_MAX_NAMES], "…"]
    return _joined(_("%(earlier)s, %(next)s"), shown)


def _joined(pattern: str, parts: Iterable[str]) -> str:
    """Join by a translated pattern, because Japanese has its own comma and uses no spaces."""
    return reduce(lambda earlier, next: pattern % {"earlier": earlier, "next": next}, parts)
