"""Rounds played on the main engine, with reach declared as the server declares it."""

from games.bots import greedy
from games.rules.moves import REACH
from games.rules.projection.build import position_of
from games.rules.round.apply import apply_move
from games.rules.round.deal import deal
from games.rules.round.legality import is_legal


def with_reach(round, events=()):
    events = list(events)
    for seat in round.seats:
        if is_legal(round, seat, REACH):
            round, declared = apply_move(round, seat, REACH)
            events += declared
    return round, events


def moments(round, events, rng, strategy=greedy.choose):
    """The round and its events so far at each decision, and last of all at its end."""
    while True:
        round, events = with_reach(round, events)
        yield round, events
        if round.result:
            return
        seat = round.waiting_on[0]
        round, caused = apply_move(round, seat, strategy(position_of(round, seat), rng))
        events = [*events, *caused]


def turns(rules, players, rng, strategy=greedy.choose):
    """The moments of a fresh round at which a seat may play."""
    first = deal(rules, players, f"{rng.getrandbits(64):x}")
    return [
        (round, events)
        for round, events in moments(*first, rng, strategy)
        if not round.result
        and (round.phase == "turn" or (round.phase == "drawn" and round.may_play_drawn))
    ]


def seen(round, events):
    return position_of(round, round.waiting_on[0], events)


def any_move(position, rng):
    return rng.choice(position.legal)
