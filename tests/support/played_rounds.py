"""Rounds played by a strategy on the rules engine, with reach declared as the server does."""

from games.bots import greedy
from games.rules.moves import REACH
from games.rules.projection.build import position_of
from games.rules.round.apply import apply_move
from games.rules.round.deal import deal
from games.rules.round.legality import is_legal


def with_reach(round, events=()):
    """Declare reach for every seat that may. Returns the round, and `events` plus the new ones."""
    events = list(events)
    for seat in round.seats:
        if is_legal(round, seat, REACH):
            round, declared = apply_move(round, seat, REACH)
            events += declared
    return round, events


def moments(round, events, rng, strategy=greedy.choose):
    """Play the round out, yielding it and its events so far at each decision and at its end."""
    while True:
        round, events = with_reach(round, events)
        yield round, events
        if round.result:
            return
        seat = round.waiting_on[0]
        round, caused = apply_move(round, seat, strategy(position_of(round, seat), rng))
        events = [*events, *caused]


def turns(rules, players, rng, strategy=greedy.choose):
    """Play a new round, and return (round, events) for each moment at which a seat may play."""
    first = deal(rules, players, f"{rng.getrandbits(64):x}")
    return [
        (round, events)
        for round, events in moments(*first, rng, strategy)
        if not round.result
        and (round.phase == "turn" or (round.phase == "drawn" and round.may_play_drawn))
    ]


def seen(round, events):
    """The position of the seat that the round is waiting on."""
    return position_of(round, round.waiting_on[0], events)


def any_move(position, rng):
    return rng.choice(position.legal)
