"""A body may be 64 KiB, and must be cheap to refuse whatever it holds."""

import json

import pytest

from accounts import usernames
from dobon_project.core.api.fields import MAX_ERRORS, ListField, StrictSerializer
from dobon_project.core.api.problems import Problem
from dobon_project.core.api.text import normalize_text
from games.api.serializers.card_fields import CardField
from tests.support.contract import schema

WEBHOOK = {"url": "https://hooks.invalid/"}
ZEROS = [0] * 20_000


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("/games", {"bots": ZEROS}, "bots"),
        ("/games", {"players": 8, "bots": ["easy"] * 8}, "bots"),
        ("/games", {"decks": ZEROS}, "decks"),
        ("/games", {"decks": [["AS"], ZEROS]}, "decks.1"),
        ("/games", {"house_rules": {"barred_ranks": ZEROS}}, "house_rules.barred_ranks"),
        ("/me/tokens", {"name": "x", "scopes": ZEROS}, "scopes"),
        ("/me/webhooks", {**WEBHOOK, "types": ZEROS}, "types"),
    ],
)
def test_a_long_list_is_refused_for_its_length_and_not_its_items(aki, path, body, field):
    assert aki.post(path, **body).faults == {field: "too_many"}


def test_the_longest_lists_and_lists_with_repeats_are_accepted(aki):
    rules = {"barred_ranks": [3, 9] * 50}
    game = aki.post(
        "/games", players=8, bots=["easy"] * 7, rounds=100, decks=[["AS"]] * 100, house_rules=rules
    )
    assert game.ok(201)["rules"]["barred_ranks"] == [3, 9]
    assert aki.post("/me/tokens", name="x", scopes=["read"] * 100).ok(201)["scopes"] == ["read"]
    assert aki.post("/me/webhooks", **WEBHOOK, types=["your_move"] * 100)["types"] == ["your_move"]


def test_every_list_in_a_request_has_a_greatest_length():
    shapes = schema()["components"]["schemas"]
    inputs = json.dumps([shape for name, shape in shapes.items() if name.endswith("Input")])
    assert inputs.count('"maxItems"') == inputs.count('"items"') > 0


def test_validation_stops_when_it_has_as_many_errors_as_a_reply_lists():
    read = []

    class RecordedCard(CardField):
        def to_internal_value(self, data):
            read.append(data)
            return super().to_internal_value(data)

    class Decks(StrictSerializer):
        decks = ListField(child=ListField(child=RecordedCard()))

    with pytest.raises(Problem) as refusal:
        Decks.parse({"decks": [[0] * 100] * 100})
    assert len(read) == len(refusal.value.extra["errors"]) == MAX_ERRORS


def test_of_thousands_of_unknown_fields_the_first_few_are_named(aki):
    unknown = {f"{number:x}": 0 for number in range(5000)}
    first = list(unknown)[:MAX_ERRORS]
    assert list(aki.post("/games", **unknown).faults) == first
    assert list(aki.post("/games", orders=unknown).faults) == [f"orders.{name}" for name in first]


def test_a_long_run_of_combining_marks_is_refused_without_being_sorted(aki):
    marks = "a" + "\u0301" * 2000 + "\u0316" * 2000
    assert normalize_text(marks) == usernames.folded(marks) == marks
    assert aki.post("/games", pace=marks).faults == {"pace": "invalid_choice"}
    assert aki.post("/games", pace=" " * 4000 + "ＬＩＶＥ").ok(201)["pace"] == "live"
