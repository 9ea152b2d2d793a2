"""The short form of tests/load/drill, and proof that its checks can fail."""

from tests.support.compose.stack import NEEDS_STACK, fresh_stack
from tests.support.drill.checks import faults_at, verify_faults
from tests.support.drill.killer import PARTS, VICTIMS
from tests.support.drill.run import Drill

pytestmark = NEEDS_STACK


def test_no_promise_breaks_when_each_part_is_killed_and_frozen():
    with fresh_stack(DOBON_THROTTLE="off") as stack:
        drill = Drill(stack.up(), games=7, seed=10, rounds=1)
        assert drill.run(kills=len(VICTIMS), freezes=len(PARTS)) == []
        assert drill.killer.kills.keys() == drill.killer.freezes.keys() == set(PARTS)
        assert len(drill.moves_in_turn) == 2
        assert drill.tally["streams opened again"] > 0
        the_checks_can_fail(drill)


def the_checks_can_fail(drill):
    table, seen = next(
        (table, seen)
        for table in drill.tables
        for sides in table.games.values()
        for seen in sides
        if seen.moves
    )

    def faults_had_it_seen(**otherwise):
        truth = vars(seen).copy()
        vars(seen).update(otherwise)
        kinds = [fault.partition(":")[0] for fault in faults_at(table)]
        vars(seen).update(truth)
        return kinds

    first, *rest = seen.events
    assert faults_had_it_seen(moves=[*seen.moves, ("draw", None)]) == ["lost"]
    assert faults_had_it_seen(moves=seen.moves[1:]) == ["doubled"]
    assert faults_had_it_seen(events=rest) == ["gap"]
    assert faults_had_it_seen(events=[first, first, *rest]) == ["gap"]
    assert faults_had_it_seen(events=[first | {"seat": 7}, *rest]) == ["gap"]
    assert faults_had_it_seen(events=seen.events[:-1]) == ["stuck"]

    table.players[0].client.post("/games").raise_for_status()
    assert faults_had_it_seen() == ["doubled"]

    drill.stack.sql("UPDATE games_hand SET points = points + 1")
    assert [fault.partition(":")[0] for fault in verify_faults(drill.stack)] == ["verify"]
