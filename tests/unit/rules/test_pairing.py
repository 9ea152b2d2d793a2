from datetime import timedelta
from itertools import combinations
from uuid import UUID

from hypothesis import given
from hypothesis import strategies as st

from games.pairing import QueueEntry, form_tables

SECONDS = st.integers(0, 30).map(lambda seconds: timedelta(seconds=seconds))
REQUESTS = st.tuples(st.integers(0, 50), SECONDS, st.booleans(), st.none() | SECONDS)
PAIRS = st.sets(st.frozensets(st.integers(0, 11), min_size=2, max_size=2), max_size=4)


@given(st.lists(REQUESTS, max_size=12), st.integers(2, 4), PAIRS, PAIRS)
def test_everyone_gets_a_table_that_they_accept_and_bots_come_last(requests, seats, blocks, met):
    entries = [QueueEntry(UUID(int=n), *request) for n, request in enumerate(requests)]

    def may_meet(one, other, ranked):
        return {one.int, other.int} not in (blocks | met if ranked else blocks)

    waiting = set(entries)
    for table, ranked in form_tables(entries, seats=seats, pace="live", may_meet=may_meet):
        assert waiting >= set(table)
        waiting -= set(table)
        assert all(may_meet(a.account, b.account, ranked) for a, b in combinations(table, 2))
        assert all(e.ranked == ranked or (e.ranked and e.takes_bots) for e in table)
        if len(table) != seats:
            assert len(table) < seats
            assert not ranked
            assert all(entry.takes_bots for entry in table)
            assert any(entry.has_waited_enough for entry in table)
            for left in (entry for entry in waiting if entry.takes_bots):
                assert not all(may_meet(left.account, each.account, False) for each in table)
    assert not any(entry.has_waited_enough for entry in waiting)
