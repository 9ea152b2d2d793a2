"""Describes a finished game in words, with every hand shown."""

from collections.abc import Iterator, Sequence
from typing import Final

from django.utils.translation import gettext as _

from games.rules import events
from games.rules.match.state import Match
from games.rules.results import Result

from .format import Export

_JOINERS: Final = "\u200c\u200d"  # invisible, but part of some Persian and Indic names


def seat_names(export: Export, match: Match) -> list[str]:
    usernames = {player.id: _printable(player.username) for player in export.players}
    return [
        usernames[seat.account] if seat.account else f"{seat.bot_level}-bot-{seat.number}"
        for seat in match.seats
    ]


def describe_game(export: Export, match: Match) -> Iterator[str]:
    names = seat_names(export, match)
    yield f"{export.setup.ruleset} {export.id}"
    logged = [event for entry in export.log for event in entry.events]
    # Events before the start are skipped: they only show seats being taken and freed.
    start = next((n for n, e in enumerate(logged) if isinstance(e, events.GameStarted)), -1)
    for event in logged[start:]:
        yield from _lines(event, names)


def _printable(name: str) -> str:
    """A file may come from anyone, so a name must not control or flood the terminal."""
    return "".join(c if c.isprintable() or c in _JOINERS else "\ufffd" for c in name[:60])


def _lines(event: events.Event, names: Sequence[str]) -> Iterator[str]:
    match event:
        case events.RoundDealt():
            yield ""
            yield _("Round %(round)d, on %(top)s") % {"round": event.round, "top": event.top}
            for name, hand in zip(names, event.hands, strict=True):
                yield f"  {name}: {' '.join(hand)}"
        case events.RoundEnded(result):
            yield f"  {_ending(result)}"
            for name, hand, points in zip(names, result.hands, result.points, strict=True):
                yield f"  {name}: {points:+} ({' '.join(hand)})"
        case events.GameEnded(outcome, scores):
            yield ""
            yield _("Game over") if outcome.reason == "completed" else _("Game abandoned")
            for place, seat in sorted((place, seat) for seat, place in enumerate(outcome.places)):
                yield f"  {place}. {names[seat]} {scores[seat]:+}"
        case _ if action := _describe_action(event):
            yield f"    {names[event.seat]} {action}"  # type: ignore[union-attr]


def _describe_action(event: events.Event) -> str | None:
    """The words for what a seat did, or None if the event needs no line of its own."""
    match event:
        case events.CardPlayed(card=card, suit=None):
            return _("plays %s") % card
        case events.CardPlayed(card=card, suit=suit):
            return _("plays %(card)s and names %(suit)s") % {"card": card, "suit": suit}
        case events.CardsDrawn(cards=tuple(cards)):
            return _("draws %s") % " ".join(cards)
        case events.TurnPassed():
            return _("passes")
        case events.ReachDeclared():
            return _("declares reach")
        case events.ReachLapsed():
            return _("is out of reach")
        case events.WindowAnswered(answer="claim"):
            return _("calls")
        case events.WindowAnswered(answer="counter"):
            return _("counters")
        case events.GameEnding():
            return _("ends the game as the last player left")
        case events.TimedOut():
            return _("runs out of time")
        case events.SeatChanged(status=status):
            return {
                "away": _("is away"),
                "resigned": _("resigns"),
                "vacation": _("goes on vacation"),
            }.get(status, _("is back"))
    return None


def _ending(result: Result) -> str:
    return {
        "claim": _("Called on %(card)s"),
        "counter": _("Countered on %(card)s"),
        "self_draw": _("Self-draw on %(card)s"),
        "tenho": _("Tenhō on %(card)s"),
        "out": _("Went out on %(card)s"),
        "burst": _("Burst"),
        "exhausted": _("The stock ran out"),
    }[result.kind] % {"card": result.card}
