import json
import os
import re
import subprocess
import sys
import time
from io import StringIO
from pathlib import Path
from statistics import stdev

import pytest
from django.core.management import CommandError, call_command

from games.arena.rounds import Contest, play_deal
from games.rules.options import DOBON
from games.rules.round.shuffle import commitment
from tests.support.service import ROOT

HERE = __name__


def arena(*arguments):
    call_command("arena", "--jobs=1", *arguments, stdout=(output := StringIO()))
    return output.getvalue()


def report(*arguments):
    return json.loads(arena(*arguments, "--json"))


def raises(position, rng):
    return 1 / 0


def returns_no_move(position, rng):
    return "KS"


def fails_first_and_then_hangs(position, rng):
    while position.round.commitment != commitment("0"):
        time.sleep(1)


def dies(position, rng):
    os._exit(1)


def test_the_report_adds_up_and_its_interval_is_over_whole_deals():
    found = report("normal", "easy", "easy", "--deals=40", "--seed=7")
    normal, easy = found["standings"]
    assert found["rounds"] == sum(found["endings"].values()) == 120
    assert (normal["seats"], easy["seats"]) == (1, 2)
    assert normal["points"] == pytest.approx(-2 * easy["points"])

    strategies = ("normal", "easy", "easy")
    contest = Contest(ruleset="dobon", rules=DOBON, strategies=strategies, seed=7, deals=40)
    deals = [play_deal(contest, seed) for seed in range(7, 47)]
    means = [sum(played.points[0] for played in deal) / 3 for deal in deals]
    assert normal["points"] == pytest.approx(sum(means) / 40)
    assert normal["margin"] == pytest.approx(1.96 * stdev(means) / 40**0.5, rel=0.001)
    assert normal["win_rate"] == sum(played.won[0] for deal in deals for played in deal) / 120


def test_rotating_the_seats_cancels_the_luck_of_the_deal():
    twin = "games.bots.greedy:choose"
    for standing in report("greedy", twin, twin, "--deals=30")["standings"]:
        assert (standing["points"], standing["margin"]) == (0, 0)


def test_results_repeat_on_any_number_of_cores():
    contest = ["hard", "easy", "--deals=3", "--ruleset=den"]
    assert report(*contest) == report(*contest, "--jobs=2") != report(*contest, "--seed=3")


def test_the_table_is_in_either_language_and_claims_no_interval_too_early():
    table = arena("greedy", "easy", "--deals=5", '--house-rules={"jokers": 0}')
    assert re.search(r"^greedy +1 +[+-]\d+\.\d\d +too few deals +\d+\.\d%$", table, re.MULTILINE)
    assert re.search(r"^claim +\d+\.\d% +\d+ +\d+$", table, re.MULTILINE)
    assert "平均得点" in arena("greedy", "easy", "--deals=1", "--language=ja")


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("strategy", "fault"),
    [
        ("raises", "ZeroDivisionError"),
        ("returns_no_move", "returned 'KS', which is not in position.legal"),
    ],
)
def test_a_faulty_strategy_is_reported_with_its_name_seed_and_position(strategy, fault, jobs):
    with pytest.raises(CommandError) as stopped:
        arena("easy", f"{HERE}:{strategy}", "--seed=41", f"--jobs={jobs}")
    text = str(stopped.value)
    assert text.startswith(f"Strategy {HERE}:{strategy} ")
    assert fault in text
    assert "--seed 41 --deals 1" in text
    assert len(json.loads(text.rpartition("Position: ")[2])["hand"]) == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["easy", "harder"], "Unknown strategy harder: it is not easy, normal, hard, greedy"),
        (["easy", "nowhere:choose"], "No module named 'nowhere'"),
        (["easy", f"{HERE}:HERE"], "it is a str, not a function"),
        (["easy", f"{HERE}:dies", "--jobs=2"], "ended its process"),
        (["easy", f"{HERE}:fails_first_and_then_hangs", "--jobs=2"], "returned None"),
        (["easy"], "2 to 8"),
        (["easy", "easy", "--deals=0"], "not a whole number from 1"),
        (["easy", "./mybot.py"], "write mybot:choose"),
        (["easy", "easy", "--house-rules={jokers}"], "Write it as"),
        (["easy", "easy", '--house-rules={"jokers": 3}'], "house_rules.jokers"),
        (["easy"] * 8 + ['--house-rules={"hand_size": 7}'], "fewer than 10 cards"),
    ],
)
def test_a_bad_argument_or_strategy_gives_an_error_that_names_the_cause(arguments, cause):
    with pytest.raises(CommandError, match=re.escape(cause)):
        arena(*arguments)


def test_the_example_bot_in_the_docs_runs_from_its_folder_with_no_database(tmp_path):
    manual = (ROOT / "docs/bots.md").read_text()
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    command = [Path(sys.executable).with_name("dobon"), "arena", "mybot:choose", "greedy", "--json"]
    nowhere = {"DOBON_DATA_DIR": str(tmp_path / "data")}
    run = subprocess.run(command, cwd=tmp_path, env=nowhere, capture_output=True, check=True)
    assert json.loads(run.stdout)["standings"][0]["strategy"] == "mybot:choose"
    assert not (tmp_path / "data").exists()
