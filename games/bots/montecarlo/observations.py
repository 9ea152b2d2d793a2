"""What each seat has revealed about its hand, read from the round's public events."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from games.rules import events
from games.rules.cards import Suit
from games.rules.projection.types import Position, RoundDealtView, SeenEvent

from .tables import NAMED_SUITS, RuleTables

# When a seat may play nothing though it could play: on its turn, after its draw, or owing cards.
Occasion: TypeAlias = Literal["turn", "drawn", "debt"]


class Choice(NamedTuple):
    """A seat played `card`, or nothing. `occasion` is None if it had to play if it could."""

    card: int | None
    playable: int  # the bitset of every card of the pack that was playable at that moment
    occasion: Occasion | None
    discards: int  # a bitset of cards
    in_danger: bool  # another seat was in reach


@dataclass(slots=True)
class HandObservation:
    """What everyone saw a seat do during one period in which its hand did not change.

    Each play or draw by the seat starts a new observation. `uncalled` is a bitset of values, and
    `not_held` is a bitset of cards.
    """

    size: int
    reach: bool = False
    drawn: int = 0  # how many cards the seat drew at the start of the period
    uncalled: int = 0  # values that the seat had the chance to call, and did not
    not_held: int = 0  # cards that the seat cannot hold, as they would have forbidden its draw
    choices: list[Choice] = field(default_factory=list)

    @property
    def played(self) -> int | None:
        """The card that the seat played to end the period."""
        return self.choices[-1].card if self.choices else None


def observe_hands(tables: RuleTables, position: Position) -> list[list[HandObservation]]:
    """Each seat's observations, oldest first.

    If the position has no events, a seat has one observation: its hand's size, and its reach.
    """
    reader = _EventReader(tables, position)
    if position.events and isinstance(position.events[0], RoundDealtView):
        reader.deal(position.events[0])
        for event in position.events:
            reader.read(event)
    return reader.observations


class _EventReader:
    """Builds the observations by following the round's events in order."""

    def __init__(self, tables: RuleTables, position: Position) -> None:
        self.tables, self.rules = tables, tables.rules
        self.observations = [
            [HandObservation(n, seat in position.reach)] for seat, n in enumerate(position.cards)
        ]
        self.top = tables.index[position.round.top]
        self.discards = 0
        self.named_suit: Suit | None = None
        self.debt_owed = self.may_play_drawn = False
        self.answered: list[int] = []  # seats that chose their answer to the open window
        self.timed_out: set[int] = set()  # an answer made by the clock reveals nothing

    def deal(self, dealt: RoundDealtView) -> None:
        self.observations = [[HandObservation(self.rules.hand_size)] for _ in self.observations]
        self.top = self.tables.index[dealt.top]
        self.discards = 1 << self.top

    def read(self, event: SeenEvent) -> None:
        match event:
            case events.CardPlayed(seat, card, suit):
                self._play(seat, self.tables.index[card], suit)
            case events.CardsDrawn(seat, count, reshuffled):
                self._draw(seat, count)
                if reshuffled:
                    self.discards = 1 << self.top
                    # Sampling puts played cards back into earlier hands, which fails once those
                    # cards can be drawn again. So the earlier observations are dropped.
                    self.observations = [observations[-1:] for observations in self.observations]
            case events.TurnPassed(seat):
                self._pass(seat)
            case events.ReachDeclared(seat) | events.ReachLapsed(seat):
                self.observations[seat][-1].reach = isinstance(event, events.ReachDeclared)
            case events.TimedOut(seat):
                self.timed_out.add(seat)
            case events.WindowAnswered(seat) if seat not in self.timed_out:
                self.answered.append(seat)
            case events.WindowClosed(callers=()):
                while self.answered:
                    self.observations[self.answered.pop()][-1].uncalled |= self._top_value_bit()

    def _play(self, seat: int, card: int, named_suit: Suit | None) -> None:
        observation = self.observations[seat][-1]
        observation.choices.append(self._choice(observation, card))
        self.observations[seat].append(HandObservation(observation.size - 1, observation.reach))
        self.timed_out.clear()
        self.top, self.named_suit, self.debt_owed = card, named_suit, bool(self.tables.debt[card])
        self.discards |= 1 << card
        self.may_play_drawn = False

    def _draw(self, seat: int, count: int) -> None:
        observation = self.observations[seat][-1]
        if self.rules.free_draw or self.debt_owed:
            observation.choices.append(self._choice(observation))
        else:
            observation.not_held |= self._playable(observation)
        self.observations[seat].append(
            HandObservation(observation.size + count, observation.reach, drawn=count)
        )
        self.may_play_drawn, self.debt_owed = (
            self.rules.play_after_draw and not self.debt_owed,
            False,
        )

    def _pass(self, seat: int) -> None:
        observation = self.observations[seat][-1]
        if self.may_play_drawn:
            observation.choices.append(self._choice(observation))
        self.may_play_drawn = False
        if self.rules.self_draw_win and not self.rules.reach:
            observation.uncalled |= self._top_value_bit()

    def _choice(self, observation: HandObservation, card: int | None = None) -> Choice:
        occasion: Occasion | None = "turn" if self.rules.free_draw else None
        if self.may_play_drawn or self.debt_owed:
            occasion = "drawn" if self.may_play_drawn else "debt"
        in_danger = sum(each[-1].reach for each in self.observations) > observation.reach
        return Choice(card, self._playable(observation), occasion, self.discards, in_danger)

    def _playable(self, observation: HandObservation) -> int:
        """The bitset of the cards that the seat could play now, if it held them."""
        if observation.size == 1 and self.rules.last_card == "kept":
            return 0
        followers = self.tables.follows[self.top, NAMED_SUITS.index(self.named_suit)]
        return int(followers & self.tables.adds_to_debt[self.top] if self.debt_owed else followers)

    def _top_value_bit(self) -> int:
        return 1 << int(self.tables.value[self.top])
