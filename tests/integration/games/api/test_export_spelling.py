"""An export that another program has read and written out again."""

import json
import re
from datetime import datetime, timedelta, timezone

import msgspec
import pytest

from games.export.format import Export
from games.export.spelling import NULLABLE_FIELDS, TIME_FIELDS
from games.export.text import describe_game
from games.export.validation import InvalidExport, read_export
from tests.support.games import CALLABLE, stage

TIME = r"\d{4}-\d\d-\d\dT[\d:.]+Z"


@pytest.fixture
def export(aki, ben, clock):
    """As text. It has a vacation, a stopped clock, and times with and without a fraction."""
    game = stage(aki, ben, **CALLABLE, pace="correspondence")
    clock.advance(1.25)
    aki.post("/me/vacation", days=1).ok()
    aki.delete("/me/vacation").ok()
    game.move(0, "play", "QS")
    for player in (aki, ben):
        player.post(f"{game.path}/leave")
    text = json.dumps(aki.get(f"{game.path}/export").ok())
    assert all(part in text for part in ('"until"', '"deadline": null', ".250Z", ".000Z"))
    return text


def in_zone(hours, **options):
    zone = timezone(timedelta(hours=hours))
    return lambda time: datetime.fromisoformat(time[0]).astimezone(zone).isoformat(**options)


RESPELLINGS = {
    "+00:00, with six digits or none": (TIME, in_zone(0)),
    "+05:30": (TIME, in_zone(5.5, timespec="milliseconds")),
    "the day before, with a space": (TIME, in_zone(-12, sep=" ")),
    "-00:00": (r'(?<=\d)Z"', '-00:00"'),
    "nine digits": (r'(\.\d{3})Z"', r'\g<1>000000Z"'),
    "no trailing zeros": (r'\.?0+Z"', 'Z"'),
    "lower-case times": (TIME, lambda time: time[0].lower()),
    "upper-case ids": (r"\w{8}(-\w{4}){3}-\w{12}", lambda id: id[0].upper()),
    "floats": (r"(?<=[ \[])(-?\d+)(?=[,\]}])", r"\1.0"),
    "no nulls": (r', "\w+": null', ""),
}


def test_another_spelling_of_the_same_values_reads_and_prints_the_same(export):
    original = read_export(export.encode())
    for name, (pattern, spelling) in RESPELLINGS.items():
        respelt = re.sub(pattern, spelling, export)
        assert respelt != export, name
        read = read_export(respelt.encode())
        assert read == original, name
        assert [*describe_game(*read)] == [*describe_game(*original)], name


def test_another_instant_is_refused_with_its_place(export):
    for field in ("at", "deadline"):
        for ending in ("+05:30", "", "4Z"):  # another zone, no zone, and 0.4 ms later
            document = json.loads(export)
            event = document["log"][2]["events"][1]
            event[field] = event[field].replace("Z", ending)
            with pytest.raises(InvalidExport, match=rf"\$\.log\[2\] .* events\[1\]\.{field}$"):
                read_export(json.dumps(document).encode())


def test_a_fraction_is_not_rounded(export):
    with pytest.raises(InvalidExport, match=r"got `float` - at `\$\.setup\.players`"):
        read_export(export.replace('"players": 2', '"players": 2.5').encode())


def test_every_time_and_required_null_in_the_format_is_listed():
    times, nullable = set(), set()
    for shape in msgspec.json.schema(Export)["$defs"].values():
        for name, field in shape["properties"].items():
            options = field.get("anyOf", [field])
            if any(option.get("format") == "date-time" for option in options):
                times.add(name)
            if {"type": "null"} in options and name in shape["required"]:
                nullable.add(name)
    assert (times, nullable) == (set(TIME_FIELDS), set(NULLABLE_FIELDS))
