"""Whole games between the server's bots, played on the rules with no service and no waiting."""

from random import Random

from msgspec.structs import replace

from games.bots import STRATEGIES
from games.rules.match.actions import Deal, MakeMove, SeatBot
from games.rules.match.apply import apply_action
from games.rules.match.setup import default_setup
from games.rules.match.state import Match
from games.rules.moves import REACH
from games.rules.projection.build import position_of
from games.rules.round.legality import is_legal
from tests.support.random_games import START


def bot_game(ruleset, levels, seed, rounds=4):
    """The finished match and its log. A seed gives the same deals whatever the levels."""
    setup = replace(default_setup(ruleset, "correspondence", len(levels)), rounds=rounds)
    match, log, events, deals, rng = Match(setup=setup), [], [], Random(seed), Random(seed)

    def next_action():
        round = match.live_round
        if match.free_seats:
            return SeatBot(match.free_seats[0], levels[match.free_seats[0]])
        if not round:
            events.clear()
            return Deal(f"{deals.getrandbits(256):064x}")
        for seat in round.seats:
            if is_legal(round, seat, REACH):
                return MakeMove(seat, REACH)
        seat = round.waiting_on[0]
        position = position_of(round, seat, events if levels[seat] == "hard" else ())
        return MakeMove(seat, STRATEGIES[levels[seat]](position, rng))

    while not match.outcome:
        match, entry = apply_action(match, next_action(), "bot", START)
        log.append(entry)
        events += entry.events
    return match, log
