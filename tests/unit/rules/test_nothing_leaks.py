"""Two games that differ only in cards hidden from a viewer look the same to that viewer."""

from hypothesis import given, settings
from msgspec.structs import replace

from games.referee import Referee
from games.rules.cards import pack
from games.rules.events import ReachDeclared, ReachLapsed, WindowClosed
from games.rules.moves import Move
from games.rules.projection.build import event_seen_by, game_seen_by
from games.rules.round.hands import ordinary_waits
from tests.support.random_games import BARE_MOVES, metadata_of, rngs, seated, setups, step


def with_hidden_cards_swapped(match, viewer, rng):
    """The match with the viewer's unseen cards redealt, and others' sealed calls made declines."""
    round = match.round
    # A hand in reach must still have a wait. After three failed tries, such hands are left alone.
    for keep_reach_hands in (False, False, False, True):
        kept = {viewer, *(round.reach if keep_reach_hands else ())}
        unseen = [card for seat in round.seats if seat not in kept for card in round.hands[seat]]
        unseen += round.stock
        rng.shuffle(unseen)
        hands = tuple(
            hand if seat in kept else tuple(unseen.pop() for _ in hand)
            for seat, hand in enumerate(round.hands)
        )
        if all(ordinary_waits(round.rules, hands[seat]) for seat in round.reach):
            break
    sealed = round.phase == "claim"
    callers = tuple(seat for seat in round.callers if seat == viewer or not sealed)
    return replace(match, round=replace(round, hands=hands, stock=tuple(unseen), callers=callers))


def received(referee, viewer):
    """The view, the events, and the answer to anything that the viewer might try."""
    match = referee.match
    events = [event_seen_by(event, viewer) for entry in referee.entries for event in entry.events]
    tries = [] if viewer is None else BARE_MOVES + [Move("play", card) for card in pack(2)]
    refusals = [match.refusal(viewer, move) for move in tries]
    return game_seen_by(match, viewer, metadata_of(match), referee.now), events, refusals


def disclosed(referee, viewer):
    """What the rules reveal on purpose: reach and its lapse, calls, and the viewer's own cards."""
    events = [event for entry in referee.entries for event in entry.events]
    told = [event for event in events if isinstance(event, ReachDeclared | ReachLapsed)]
    calls = [event for event in events if isinstance(event, WindowClosed) and event.callers]
    result = referee.match.round.result
    calls.append(result is not None and result.kind == "self_draw")
    return told, calls, viewer is not None and referee.match.round.hands[viewer]


@settings(max_examples=30)
@given(setups(), rngs)
def test_swapping_hidden_cards_changes_nothing_that_a_viewer_receives(setup, rng):
    game = seated(replace(setup, rounds=1, break_seconds=0, break_ends="deadline"), rng)
    while game.match.live_round:
        viewer = rng.choice([None, *range(setup.players)])
        here = Referee(game.match, game.now)
        there = Referee(with_hidden_cards_swapped(game.match, viewer, rng), game.now)
        assert received(here, viewer) == received(there, viewer)

        seat = rng.choice(game.match.waiting_on)
        shared = [m for m in here.match.legal_moves(seat) if m in there.match.legal_moves(seat)]
        if shared and not any(each.played_by_bot for each in game.match.seats):
            move = rng.choice(shared)
            here.move(seat, move)
            there.move(seat, move)
            if disclosed(here, viewer) == disclosed(there, viewer) and here.match.live_round:
                assert received(here, viewer) == received(there, viewer)
        step(game, rng)
