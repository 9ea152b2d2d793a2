"""Plays one seeded deal, once for each rotation of the seats."""

from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from games.rules.events import Event
from games.rules.moves import REACH
from games.rules.options import Rules, Ruleset
from games.rules.projection.build import event_seen_by, position_of
from games.rules.projection.types import SeenEvent
from games.rules.results import Ending
from games.rules.round.apply import apply_move
from games.rules.round.deal import deal
from games.rules.round.legality import is_legal
from games.rules.round.state import Round

from .strategies import call_strategy


class Contest(Struct, frozen=True, kw_only=True):
    """The settings of an arena run.

    Deal number `n` has the seed `seed + n`, so any one deal can be played again alone.
    """

    ruleset: Ruleset
    rules: Rules
    strategies: tuple[str, ...]
    seed: int
    deals: int


class RoundResult(NamedTuple):
    """A round's result. `points` and `won` are in the order of the contest's strategies."""

    ending: Ending
    points: tuple[int, ...]
    won: tuple[bool, ...]


def play_deal(contest: Contest, seed: int) -> list[RoundResult]:
    return [_play_round(contest, seed, shift) for shift in range(len(contest.strategies))]


def _play_round(contest: Contest, seed: int, shift: int) -> RoundResult:
    """Play the deal with each strategy moved `shift` seats on from its place in the contest."""
    players = len(contest.strategies)
    names = [contest.strategies[(seat - shift) % players] for seat in range(players)]
    rngs = [Random(f"{seed}:{shift}:{seat}") for seat in range(players)]
    seen: list[list[SeenEvent]] = [[] for _ in names]
    where = f"Seed: {seed} (play it again with --seed {seed} --deals 1)"
    round, first = deal(contest.rules, players, str(seed))
    events: list[Event] = [*first]
    while not round.result:
        seat, move = _seat_that_can_reach(round), REACH
        if seat is None:
            seat = round.waiting_on[0]
            seen[seat] += (event_seen_by(event, seat) for event in events[len(seen[seat]) :])
            position = replace(position_of(round, seat), events=tuple(seen[seat]))
            move = call_strategy(names[seat], position, rngs[seat], where)
        round, caused = apply_move(round, seat, move)
        events += caused
    result, seats = round.result, [(entry + shift) % players for entry in range(players)]
    points = tuple(result.points[seat] for seat in seats)
    return RoundResult(result.kind, points, tuple(seat in result.winners for seat in seats))


def _seat_that_can_reach(round: Round) -> int | None:
    """The first seat that may declare reach. The arena declares it, as a server does by default."""
    able = (seat for seat in round.seats if is_legal(round, seat, REACH))
    return next(able, None) if round.rules.reach else None
