import json
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.export.validation import InvalidExport, read_export
from tests.support.games import CALLABLE, stage, start


@pytest.fixture
def export(aki, ben, stranger):
    game = stage(aki, ben, **CALLABLE).move(0, "play", "QS").move(1, "claim").move(0, "decline")
    return dict(stranger.get(f"{game.path}/export").ok())


@pytest.fixture
def replay(tmp_path):
    def replay(data, *options):
        file, out = tmp_path / "game.json", StringIO()
        file.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        call_command("replay", file, *options, stdout=out)
        return out.getvalue()

    return replay


def test_a_running_game_is_not_exported(aki, ben):
    assert aki.get(f"{start(aki, ben).path}/export").problem == (409, "game_not_over")


def test_replay_prints_the_game_with_every_hand_open(export, replay):
    assert replay(export).splitlines()[2:] == [
        "Round 1, on 7S",
        "  aki: QS KD KH",
        "  ben: 2H 4D 6C",
        "    ben declares reach",
        "    aki plays QS",
        "    aki declares reach",
        "    ben calls",
        "  Called on QS",
        "  aki: -36 (KD KH)",
        "  ben: +36 (2H 4D 6C)",
        "",
        "Game over",
        "  1. ben +36",
        "  2. aki -36",
        "",
        "Every shuffle and move checks out.",
    ]
    assert "ben がリーチ" in replay(export, "--language", "ja")


@pytest.mark.parametrize("ruleset", ["dobon", "den"])
def test_a_whole_game_replays_to_the_same_scores(aki, ben, clock, replay, ruleset):
    game = start(aki, ben, ruleset=ruleset, bots=["normal"], rounds=2, break_seconds=5)
    clock.advance(5)
    game.post(1, "leave").ok()
    game.players = [aki]
    scores = [seat["score"] for seat in game.play_out(Random(3), clock)["seats"]]
    export = aki.get(f"{game.path}/export")
    assert [seat.score for seat in read_export(json.dumps(export).encode())[1].seats] == scores
    assert "ben resigns" in replay(export)


def test_a_game_that_never_began_replays_too(aki, replay):
    game = start(aki, players=3, bots=["easy"])
    game.post(0, "leave").ok()
    assert "Game abandoned" in replay(aki.get(f"{game.path}/export"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_resaved_file_reads_the_same(export, replay, encoding):
    text = json.dumps(export, indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert replay(text.encode(encoding)) == replay(export)


def test_a_name_keeps_its_joiner_but_no_control_character(export, replay):
    export["players"][0]["username"] = "علی\u200cرضا"
    export["players"][1]["username"] = "\x1b[2Jben"
    printed = replay(export)
    assert "علی\u200cرضا" in printed
    assert "\ufffd[2Jben" in printed


def change(document, path, value):
    *parents, last = (int(key) if key.lstrip("-").isdigit() else key for key in path.split("."))
    for key in parents:
        document = document[key]
    if value is ...:
        del document[last]
    else:
        document[last] = value


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        ("format", "uno", "$.format"),
        ("version", 2, "$.version"),
        ("setup.rules_version", 2, "$.setup.rules_version"),
        ("setup.players", 10**9, "$.setup.players"),
        ("setup.rules.jokers", 5, "$.setup.rules.jokers"),
        ("setup.decks.0.1", "QS", "$.setup.decks[0]"),
        ("players", [], "$.log[0].action.account"),
        (
            "log.2.action.seed",
            "0" * 64,
            "$.log[2] does not cause what is recorded at events[0].commitment",
        ),
        ("log.2.events.0.hands.1.0", "AH", "events[0].hands"),
        ("log.4.action.move.card", "KD", "$.log[4] is illegal: card_does_not_match"),
        ("log.4.action.seat", 9, "$.log[4] names a seat"),
        ("log.4.action.seat", "one", "$.log[4].action.seat"),
        ("log.4.at", "yesterday", "$.log[4].at"),
        ("log.-1.events.2.result.points", [0, 0], "events[2].result"),
        ("log.3", ..., "$.log[3]"),
        ("log.-1", ..., "before the game's end"),
    ],
)
def test_a_damaged_export_is_refused_with_the_place_of_the_damage(
    export, replay, path, value, place
):
    change(export, path, value)
    with pytest.raises(CommandError) as refusal:
        replay(export)
    assert place in str(refusal.value)


def test_a_file_that_is_cut_short_or_missing_is_refused(export, replay):
    with pytest.raises(CommandError, match=r"not JSON at line \d+, column \d+"):
        replay(json.dumps(export, indent=2).encode()[:900])
    with pytest.raises(CommandError, match="No such file"):
        call_command("replay", "/nowhere.json")


def paths_in(value, path=""):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths_in(value[key], f"{path}.{key}".lstrip("."))


def test_damage_anywhere_raises_nothing_but_invalid_export(export):
    refused = 0
    for path in filter(None, paths_in(export)):
        for value in (..., None, -1, 10**30, "\ud800", [], {}):
            damaged = json.loads(json.dumps(export))
            change(damaged, path, value)
            try:
                read_export(json.dumps(damaged).encode())
            except InvalidExport:
                refused += 1
    assert refused > 1000
