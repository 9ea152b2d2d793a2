"""The structures of a review. They are stored, so a new field needs a default."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.rules.cards import Card, Cards
from games.rules.moves import Move

DecisionKind: TypeAlias = Literal["turn", "drawn", "claim", "counter", "reach"]
Decider: TypeAlias = Literal["player", "order", "clock", "stand_in", "bot"]
MistakeReason: TypeAlias = Literal[
    "call_let_go",
    "reach_not_declared",
    "risky_call",
    "burst",
    "risky_card",
    "counter_missed",
    "weaker_wait",
    "wins_less_often",
    "wins_smaller",
    "pays_more_often",
    "pays_larger",
]


class Threat(Struct, frozen=True):
    """The seat that was likeliest to call a card or counter a call, and its own `risk`."""

    seat: int
    risk: float
    reach: bool


class Prospect(Struct, frozen=True):
    """The `chance` that the round ends in one way, and its mean number of `points` when it does."""

    chance: float
    points: float


class ReviewedOption(Struct, frozen=True, kw_only=True):
    """A move that the seat could make, and what it could expect from the round after it.

    `risk` is the chance that another seat could call the card, or counter the call. For other moves
    it is 0. `can_counter` says that the seat could counter a call on the card. `waits` are those of
    the hand that the move leaves, and are empty for a draw.
    """

    move: Move
    expected_points: float
    wins: Prospect
    pays: Prospect
    risk: float
    threat: Threat | None
    can_counter: bool
    waits: tuple[int, ...]


class Decision(Struct, frozen=True, kw_only=True):
    """A real choice, judged by what the seat could see. `options` has the best first.

    `loss` is the expected points that `move` gave up against the best option, and `margin` is the
    sampling error of that figure. `own` is false for a move that was made in the player's absence.
    `penalty` is the number of cards owed. `reason` is null unless the move is a `mistake`.
    """

    round: int
    seq: int
    kind: DecisionKind
    by: Decider
    own: bool
    hand: Cards
    top: Card
    penalty: int
    move: Move
    options: tuple[ReviewedOption, ...]
    loss: float
    margin: float
    mistake: bool
    reason: MistakeReason | None

    @property
    def is_listed(self) -> bool:
        """Staying out of reach is never better than declaring it, so it is never praised."""
        return self.mistake or self.kind != "reach"

    @property
    def chosen(self) -> ReviewedOption:
        return next(option for option in self.options if option.move == self.move)


class ReviewSummary(Struct, frozen=True, kw_only=True):
    """A seat's luck and skill in one game.

    `decisions` and `mistakes` count its own, and `loss` is what those mistakes gave up.
    `absent_loss` is what was given up in its absence. `luck` is `points` with both added back: the
    part that came from the cards and from the other seats' mistakes.
    """

    rounds: int
    decisions: int
    mistakes: int
    points: int
    loss: float
    absent_loss: float
    luck: float


class GameReview(Struct, frozen=True, kw_only=True):
    """One seat's review. `key_decisions` has the `seq` of the three that mattered most."""

    seat: int
    summary: ReviewSummary
    key_decisions: tuple[int, ...]
    decisions: tuple[Decision, ...]
