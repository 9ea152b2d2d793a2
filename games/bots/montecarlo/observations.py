"""What each seat has given away about its hand, read from the round's public events."""

from dataclasses import dataclass

from games.rules import events
from games.rules.cards import Suit
from games.rules.projection.types import Position, RoundDealtView, SeenEvent

from .tables import NAMED, Chart


@dataclass(slots=True)
class Spell:
    """A time during which a seat's hand stayed the same, and what the table learnt of it.

    Sets of cards and of values are masks.
    """

    size: int
    reach: bool = False
    drawn: int = 0  # the cards whose arrival began it
    uncalled: int = 0  # values that it was asked about and let go by
    lacked: int = 0  # cards that would have barred its draw
    unplayed: int = 0  # cards that would have spared it a draw or a pass
    played: int | None = None  # the card whose play ended it,
    playable: int = 0  # and those that could have been played instead


def spells_of(chart: Chart, position: Position) -> list[list[Spell]]:
    """By seat, oldest first. With no events, all that is known is who is in reach."""
    reader = _Reader(chart, position)
    if position.events and isinstance(position.events[0], RoundDealtView):
        reader.deal(position.events[0])
        for event in position.events:
            reader.read(event)
    return reader.spells


class _Reader:
    def __init__(self, chart: Chart, position: Position) -> None:
        self.chart, self.rules = chart, chart.rules
        self.spells = [[Spell(n, seat in position.reach)] for seat, n in enumerate(position.cards)]
        self.top = chart.index[position.round.top]
        self.named: Suit | None = None
        self.owing = self.may_play_drawn = False
        self.asked: list[int] = []
        self.silent: set[int] = set()  # timed out in the open window, which is no choice

    def deal(self, dealt: RoundDealtView) -> None:
        self.spells = [[Spell(self.rules.hand_size)] for _ in self.spells]
        self.top = self.chart.index[dealt.top]

    def read(self, event: SeenEvent) -> None:
        match event:
            case events.CardPlayed(seat, card, suit):
                self._play(seat, self.chart.index[card], suit)
            case events.CardsDrawn(seat, count, reshuffled):
                self._draw(seat, count)
                if reshuffled:  # A card that was played could now be held again.
                    self.spells = [spells[-1:] for spells in self.spells]
            case events.TurnPassed(seat):
                self._pass(seat)
            case events.ReachDeclared(seat) | events.ReachLapsed(seat):
                self.spells[seat][-1].reach = isinstance(event, events.ReachDeclared)
            case events.TimedOut(seat):
                self.silent.add(seat)
            case events.WindowAnswered(seat) if seat not in self.silent:
                self.asked.append(seat)
            case events.WindowClosed(callers=()):
                while self.asked:
                    self.spells[self.asked.pop()][-1].uncalled |= self._value()

    def _play(self, seat: int, card: int, named: Suit | None) -> None:
        spell = self.spells[seat][-1]
        spell.played, spell.playable = card, self._playable(spell)
        self.spells[seat].append(Spell(spell.size - 1, spell.reach))
        self.silent.clear()
        self.top, self.named, self.owing = card, named, bool(self.chart.debt[card])

    def _draw(self, seat: int, count: int) -> None:
        spell = self.spells[seat][-1]
        if self.rules.free_draw or self.owing:
            spell.unplayed |= self._playable(spell)
        else:
            spell.lacked |= self._playable(spell)
        self.spells[seat].append(Spell(spell.size + count, spell.reach, drawn=count))
        self.may_play_drawn, self.owing = self.rules.play_after_draw and not self.owing, False

    def _pass(self, seat: int) -> None:
        spell = self.spells[seat][-1]
        if self.may_play_drawn:
            spell.unplayed |= self._playable(spell)
        if self.rules.self_draw_win and not self.rules.reach:
            spell.uncalled |= self._value()

    def _playable(self, spell: Spell) -> int:
        if spell.size == 1 and self.rules.last_card == "kept":
            return 0
        followers = self.chart.follows[self.top, NAMED.index(self.named)]
        return int(followers & self.chart.adds_to_debt[self.top] if self.owing else followers)

    def _value(self) -> int:
        return 1 << int(self.chart.value[self.top])
