"""Events: the record of what happened in a game, with nothing hidden.

`projection.build.event_seen_by` removes what a viewer may not see.
"""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from games.rules.timestamps import Timestamp

from .cards import Card, Cards, Suit
from .results import Outcome, Result

PromptKind: TypeAlias = Literal["turn", "drawn", "claim", "counter", "break"]


class BaseEvent(Struct, frozen=True, kw_only=True, tag_field="type"):
    # `apply_action` sets these, as a round knows neither the time nor the game's event count.
    seq: int = 0
    at: Timestamp = ""


class SeatChanged(BaseEvent, frozen=True, tag="seat_changed"):
    seat: int
    status: Literal["active", "away", "resigned", "vacation", "free"]


class SeatReady(BaseEvent, frozen=True, tag="seat_ready"):
    """In a break, a player said that they are ready for the next deal."""

    seat: int


class GameStarted(BaseEvent, frozen=True, tag="game_started"):
    pass


class GameEnding(BaseEvent, frozen=True, tag="game_ending"):
    """The last player left, in `seat`, is ending the game after this round."""

    seat: int


class GameEnded(BaseEvent, frozen=True, tag="game_ended"):
    outcome: Outcome
    scores: tuple[int, ...]


class RoundDealt(BaseEvent, frozen=True, tag="round_dealt"):
    round: int
    commitment: str
    top: Card
    starter: int
    hands: tuple[Cards, ...]


class RoundEnded(BaseEvent, frozen=True, tag="round_ended"):
    result: Result


class PromptOpened(BaseEvent, frozen=True, tag="prompt_opened"):
    prompt: int
    kind: PromptKind
    waiting_on: tuple[int, ...]
    deadline: Timestamp | None


class DeadlineChanged(BaseEvent, frozen=True, tag="deadline_changed"):
    prompt: int
    deadline: Timestamp | None


class CardPlayed(BaseEvent, frozen=True, tag="card_played"):
    seat: int
    card: Card
    suit: Suit | None


class CardsDrawn(BaseEvent, frozen=True, tag="cards_drawn"):
    """A seat drew from the stock. `cards` is present only for the seat that drew."""

    seat: int
    count: int
    reshuffled: bool
    cards: Cards | UnsetType = UNSET


class TurnPassed(BaseEvent, frozen=True, tag="turn_passed"):
    seat: int


class ReachDeclared(BaseEvent, frozen=True, tag="reach_declared"):
    seat: int


class ReachLapsed(BaseEvent, frozen=True, tag="reach_lapsed"):
    seat: int


Answer: TypeAlias = Literal["claim", "counter", "decline"]


class WindowAnswered(BaseEvent, frozen=True, tag="window_answered"):
    """A seat answered in a window. `answer` is present only for the seat that gave it."""

    seat: int
    answer: Answer | UnsetType = UNSET


class WindowClosed(BaseEvent, frozen=True, tag="window_closed"):
    """A window closed. `callers` is the seats whose call, or counter, stands."""

    kind: Literal["claim", "counter"]
    callers: tuple[int, ...]


class TimedOut(BaseEvent, frozen=True, tag="timed_out"):
    seat: int


# Any viewer may see every field of these events.
PublicEvent: TypeAlias = (
    SeatChanged
    | SeatReady
    | GameStarted
    | GameEnding
    | GameEnded
    | PromptOpened
    | DeadlineChanged
    | CardPlayed
    | TurnPassed
    | ReachDeclared
    | ReachLapsed
    | WindowClosed
    | TimedOut
)
Event: TypeAlias = PublicEvent | RoundDealt | RoundEnded | CardsDrawn | WindowAnswered
