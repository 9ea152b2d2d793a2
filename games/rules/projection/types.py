"""The structures in which a game is shown to clients and bots. `build` fills in the views."""

from typing import Literal, TypeAlias
from uuid import UUID

from msgspec import UNSET, Struct, UnsetType

from games.rules.cards import Card, Cards, Suit
from games.rules.events import (
    Answer,
    BaseEvent,
    CardsDrawn,
    PromptKind,
    PublicEvent,
    WindowAnswered,
)
from games.rules.match.orders import DroppedPlan, OrderMove, Orders
from games.rules.match.seats import BotLevel, SeatStatus
from games.rules.match.setup import BreakEnds, Pace
from games.rules.match.state import Status
from games.rules.moves import CardRefusal, Move
from games.rules.options import Rules, Ruleset
from games.rules.results import Outcome, Payment, Result
from games.rules.round.state import Phase
from games.rules.timestamps import Timestamp

Visibility: TypeAlias = Literal["unlisted", "public", "private"]


class Player(Struct, frozen=True):
    id: UUID
    username: str
    bot: bool


class SeatView(Struct, frozen=True, kw_only=True):
    """A seat as everyone sees it.

    `player` is null for one of the server's bots. `cards` is how many cards the seat holds.
    """

    seat: int
    player: Player | None
    bot_level: BotLevel | None
    status: SeatStatus
    score: int
    cards: int
    reach: bool


class RoundView(Struct, frozen=True, kw_only=True):
    """A round as everyone sees it.

    `suit` is the suit named by an 8 on the table. `penalty` is the number of cards owed.
    """

    number: int
    commitment: str
    top: Card
    suit: Suit | None
    played_by: int | None
    discards: Cards
    stock: int
    direction: Literal[1, -1]
    penalty: int


class Prompt(Struct, frozen=True):
    """The decision that the game is waiting for. `deadline` is null while the clock is stopped.

    In a counter window, `callers` is the seats whose calls stand. Otherwise it is empty.
    """

    id: int
    kind: PromptKind
    waiting_on: tuple[int, ...]
    deadline: Timestamp | None
    callers: tuple[int, ...]


class _Legal(Struct, frozen=True, tag_field="type"):
    pass


class LegalPlay(_Legal, frozen=True, tag="play"):
    card: Card
    prompt: int
    suit: Suit | UnsetType = UNSET


class LegalDraw(_Legal, frozen=True, tag="draw"):
    prompt: int


class LegalPass(_Legal, frozen=True, tag="pass"):
    prompt: int


class LegalReach(_Legal, frozen=True, tag="reach"):
    pass


class LegalClaim(_Legal, frozen=True, tag="claim"):
    prompt: int
    points: int


class LegalCounter(_Legal, frozen=True, tag="counter"):
    prompt: int
    points: int


class LegalDecline(_Legal, frozen=True, tag="decline"):
    prompt: int


class LegalReady(_Legal, frozen=True, tag="ready"):
    prompt: int


LegalMove: TypeAlias = (
    LegalPlay
    | LegalDraw
    | LegalPass
    | LegalReach
    | LegalClaim
    | LegalCounter
    | LegalDecline
    | LegalReady
)


class UnplayableCard(Struct, frozen=True):
    """A card in the caller's hand, and the code with which playing it now would be refused."""

    card: Card
    code: CardRefusal


class You(Struct, frozen=True, kw_only=True):
    """The caller's own seat. Any entry of `legal` can be posted back as it is.

    `answer` is the seat's own answer in the open window. `unplayable` is empty unless a `turn` or
    `drawn` prompt waits on the seat. `draw_bursts` says that a draw is legal, and would burst.
    `missed_turns` counts the turns that have timed out since the player last moved, in person or by
    a plan. `order_moves` and `dropped_plan` say what the orders have done since the last move in
    person. `can_end` says that the other players have resigned, so the caller may end the game.
    """

    seat: int
    hand: Cards
    waits: tuple[int, ...]
    legal: tuple[LegalMove, ...]
    orders: Orders
    answer: Answer | None
    unplayable: tuple[UnplayableCard, ...]
    draw_bursts: bool
    missed_turns: int
    order_moves: tuple[OrderMove, ...]
    dropped_plan: DroppedPlan | None
    can_end: bool


class ResultView(Result, frozen=True, kw_only=True):
    """How a round ended. `points` and `hands` are by seat; `card` is the table card.

    `payments` add up to `points`. The last card of a hand that burst is the one that burst it.
    """

    payments: tuple[Payment, ...]


class GameMetadata(Struct, frozen=True, kw_only=True):
    """The facts in a game's view that come from the database rather than from the `Match`."""

    id: UUID
    visibility: Visibility
    ranked: bool
    players: dict[UUID, Player]
    name: str | None = None
    club: UUID | None = None
    host: UUID | None = None
    held_seats: int = 0


class GameView(Struct, frozen=True, kw_only=True):
    """A game as one viewer sees it. `you` is null for a watcher.

    `club` and `host` are ids. `held_seats` counts the free seats that are kept for invited players.
    `ends_early` says that the last player left has chosen to end the game.
    """

    id: UUID
    name: str | None
    club: UUID | None
    host: UUID | None
    status: Status
    seq: int
    now: Timestamp
    ruleset: Ruleset
    rules: Rules
    practice: bool
    ranked: bool
    players: int
    rounds: int
    pace: Pace
    visibility: Visibility
    turn_seconds: int
    reaction_seconds: int
    break_seconds: int
    break_ends: BreakEnds
    seats: tuple[SeatView, ...]
    held_seats: int
    ends_early: bool
    round: RoundView | None
    prompt: Prompt | None
    you: You | None
    last_result: ResultView | None
    outcome: Outcome | None


class RoundDealtView(BaseEvent, frozen=True, tag="round_dealt"):
    """A round was dealt. `hand` is present only for a seated viewer, and is that viewer's own."""

    round: int
    commitment: str
    top: Card
    starter: int
    hand: Cards | UnsetType = UNSET


class RoundEndedView(BaseEvent, frozen=True, tag="round_ended"):
    result: ResultView


SeenEvent: TypeAlias = PublicEvent | RoundDealtView | RoundEndedView | CardsDrawn | WindowAnswered


class Position(Struct, frozen=True, kw_only=True):
    """What a strategy is given to choose a move: no more than its seat could fetch."""

    rules: Rules
    seat: int
    hand: Cards
    legal: tuple[Move, ...]
    phase: Phase
    round: RoundView
    cards: tuple[int, ...]  # how many each seat holds
    reach: tuple[int, ...]  # the seats in reach
    events: tuple[SeenEvent, ...]  # this round's events as the seat saw them, from the deal on


class Update(Struct, frozen=True):
    """Up to 200 events, and the current view. `more` says that further events are waiting."""

    events: tuple[SeenEvent, ...]
    game: GameView
    more: bool
