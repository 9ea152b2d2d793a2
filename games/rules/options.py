"""The rule options: their values in Dobon and in Den, and the values that house rules may set."""

from collections.abc import Iterator
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from .cards import RANKS, pack

Ruleset: TypeAlias = Literal["dobon", "den"]
OptionValue: TypeAlias = bool | int | str | None

MIN_STOCK: Final = 10  # cards that a deal must leave in the stock


class Rules(Struct, frozen=True, kw_only=True):
    """The value of every option in a game: its preset, with its house rules applied."""

    hand_size: int
    jokers: int
    joker_value: int
    joker_penalty: int
    eight: Literal["open", "suit", "wild_suit"]
    skip_rank: int | None
    reverse_rank: int | None
    stacking: bool
    free_draw: bool
    play_after_draw: bool
    reach: bool
    barred_ranks: tuple[int, ...]
    pair_arithmetic: bool
    counter: bool
    opening_claim: bool
    self_draw_win: bool
    hand_limit: int | None
    empty_stock: Literal["draw", "reshuffle"]
    last_card: Literal["kept", "wins"]
    several_claims: Literal["all", "nearest"]


DOBON: Final = Rules(
    hand_size=4,
    jokers=2,
    joker_value=26,
    joker_penalty=4,
    eight="open",
    skip_rank=3,
    reverse_rank=9,
    stacking=True,
    free_draw=True,
    play_after_draw=True,
    reach=True,
    barred_ranks=(3, 9),
    pair_arithmetic=True,
    counter=True,
    opening_claim=True,
    self_draw_win=False,
    hand_limit=10,
    empty_stock="draw",
    last_card="kept",
    several_claims="all",
)

DEN: Final = Rules(
    hand_size=4,
    jokers=2,
    joker_value=0,
    joker_penalty=0,
    eight="suit",
    skip_rank=None,
    reverse_rank=None,
    stacking=False,
    free_draw=False,
    play_after_draw=False,
    reach=False,
    barred_ranks=(),
    pair_arithmetic=False,
    counter=False,
    opening_claim=False,
    self_draw_win=True,
    hand_limit=None,
    empty_stock="draw",
    last_card="kept",
    several_claims="all",
)

PRESETS: Final[dict[Ruleset, Rules]] = {"dobon": DOBON, "den": DEN}

_BOOLEAN = (True, False)
# A 2 and an 8 have effects of their own, so neither can be the rank that skips or reverses.
_EFFECT_RANK_CHOICES = (*(rank for rank in RANKS if rank not in (2, 8)), None)

# The allowed values of each option. An option in LIST_OPTIONS takes a list of these values.
CHOICES: Final[dict[str, tuple[OptionValue, ...]]] = {
    "hand_size": tuple(range(3, 8)),
    "jokers": (0, 1, 2),
    "joker_value": (26, 0),
    "joker_penalty": (4, 0),
    "eight": ("open", "suit", "wild_suit"),
    "skip_rank": _EFFECT_RANK_CHOICES,
    "reverse_rank": _EFFECT_RANK_CHOICES,
    "stacking": _BOOLEAN,
    "free_draw": _BOOLEAN,
    "play_after_draw": _BOOLEAN,
    "reach": _BOOLEAN,
    "barred_ranks": tuple(RANKS),
    "pair_arithmetic": _BOOLEAN,
    "counter": _BOOLEAN,
    "opening_claim": _BOOLEAN,
    "self_draw_win": _BOOLEAN,
    "hand_limit": (*range(6, 21), None),
    "empty_stock": ("draw", "reshuffle"),
    "last_card": ("kept", "wins"),
    "several_claims": ("all", "nearest"),
}
LIST_OPTIONS: Final = frozenset({"barred_ranks"})

Conflict: TypeAlias = Literal["hand_at_limit", "stock_too_small", "rank_used_twice"]


def conflicts(rules: Rules, players: int) -> Iterator[Conflict]:
    """The ways in which options, each allowed alone, contradict one another."""
    if rules.hand_limit is not None and rules.hand_size >= rules.hand_limit:
        yield "hand_at_limit"
    if len(pack(rules.jokers)) - players * rules.hand_size - 1 < MIN_STOCK:
        yield "stock_too_small"
    if rules.skip_rank is not None and rules.skip_rank == rules.reverse_rank:
        yield "rank_used_twice"
