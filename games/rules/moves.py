"""What a seat can do, and why it may be refused."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

from .cards import Card, Suit

MoveType: TypeAlias = Literal[
    "play", "draw", "pass", "reach", "claim", "counter", "decline", "ready"
]


class Move(Struct, frozen=True):
    type: MoveType
    card: Card | None = None
    suit: Suit | None = None


DRAW: Final = Move("draw")
PASS: Final = Move("pass")
REACH: Final = Move("reach")
CLAIM: Final = Move("claim")
COUNTER: Final = Move("counter")
DECLINE: Final = Move("decline")
READY: Final = Move("ready")  # for the next deal: the only move that is made between rounds

# The reasons for refusing an action. When several apply, the first in this list is reported.
Refusal: TypeAlias = Literal[
    "game_not_playing",
    "resigned",
    "stale_prompt",
    "not_your_turn",
    "wrong_phase",
    "card_not_held",
    "last_card",
    "must_answer_penalty",
    "card_does_not_match",
    "suit_required",
    "suit_not_allowed",
    "must_play",
    "cannot_reach",
    "hand_does_not_make",
    "barred_rank",
    "no_reach",
    "game_full",
    "game_started",
    "others_playing",
]

# The refusals that keep a seat from playing a card in its hand, while the game waits on that seat.
CardRefusal: TypeAlias = Literal[
    "wrong_phase", "last_card", "must_answer_penalty", "card_does_not_match"
]


class IllegalAction(Exception):
    """A well-formed action that the rules do not allow now."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class IllegalPlan(IllegalAction):
    """A plan for the next turn is refused. `card` is the one at fault, if any is."""

    def __init__(self, refusal: Refusal, card: Card | None = None) -> None:
        super().__init__(refusal)
        self.card = card
