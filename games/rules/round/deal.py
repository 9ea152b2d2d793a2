"""The start of a round."""

from functools import partial

from msgspec.structs import replace

from games.rules.cards import Cards
from games.rules.events import RoundDealt
from games.rules.options import Rules
from games.rules.results import Result

from .card_effects import follows
from .hands import can_be_called
from .shuffle import commitment, shuffled_deck
from .state import Round
from .transitions import Step, give_turn, prepend_events, prompt_seats


def deal(
    rules: Rules, players: int, seed: str, *, previous: Result | None = None, stacked: Cards = ()
) -> Step:
    """Deal the round that follows `previous`. `stacked` is a practice game's top cards."""
    deck = shuffled_deck(seed, rules.jokers, stacked)
    size = rules.hand_size
    dealt = players * size
    round = Round(
        rules=rules,
        number=previous.round + 1 if previous else 1,
        seed=seed,
        hands=tuple(deck[first : first + size] for first in range(0, dealt, size)),
        discards=(deck[dealt],),
        stock=deck[dealt + 1 :],
    )
    starter = _starter(round, previous)
    events = (RoundDealt(round.number, commitment(seed), round.top, starter, round.hands),)
    if rules.opening_claim and can_be_called(rules, round.top):
        return prepend_events(
            events, prompt_seats(replace(round, turn=starter), "claim", tuple(round.seats))
        )
    return prepend_events(events, give_turn(round, starter))


def _starter(round: Round, previous: Result | None) -> int:
    """Who starts: the last round's only loser, or else the lowest seat that can play, or seat 0."""
    losers = [seat for seat in round.seats if previous and previous.points[seat] < 0]
    if len(losers) == 1:
        return losers[0]
    playable = partial(follows, round.rules, round.top, None)
    able = (seat for seat in round.seats if any(map(playable, round.hands[seat])))
    return next(able, 0)
