import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from dobon_project.core import cpu_affinity


def test_each_web_process_gets_its_own_core_only_if_one_is_left_over(monkeypatch):
    monkeypatch.setattr(cpu_affinity, "usable_cores", lambda: [2, 4, 6])
    assert set(cpu_affinity.assign_cores(2)) in ({2, 4}, {2, 6}, {4, 6})
    assert cpu_affinity.assign_cores(3) == [None] * 3


def test_the_database_keeps_off_the_web_cores_only_if_it_has_as_many(monkeypatch):
    monkeypatch.setattr(cpu_affinity, "usable_cores", lambda: [2, 4, 6])
    assert cpu_affinity.database_cores([4]) == [2, 6]
    assert cpu_affinity.database_cores([2, 4]) == cpu_affinity.database_cores([None]) == [2, 4, 6]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's affinities")
def test_later_threads_are_pinned_to_the_core_unless_started_unpinned():
    def in_a_new_thread(work):
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(work).result()

    def start_up():
        cpu_affinity.pin_to_core(core)
        with cpu_affinity.unpinned():
            assert in_a_new_thread(cpu_affinity.usable_cores) == every
        return in_a_new_thread(lambda: os.sched_getaffinity(0))

    every = cpu_affinity.usable_cores()
    core = every[-1]
    assert in_a_new_thread(start_up) == {core}
