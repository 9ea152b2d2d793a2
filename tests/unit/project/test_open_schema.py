"""The rule that every enum and union in a reply is open, in a form that generators can use."""

from copy import deepcopy
from enum import Enum
from typing import Literal

import msgspec
import pytest
from jsonschema_rs import Draft202012Validator, ValidationError

from dobon_project.core.api.openapi.openness import open_replies
from dobon_project.core.api.openapi.shapes import REF, name_of, ref, walk
from tests.support.contract import check_shape, schema
from tests.support.samples import reply_names, sample


def fits(document, name, value):
    return Draft202012Validator({**ref(name), "components": document["components"]}).is_valid(value)


def unions():
    return [shape for shape in walk(schema()) if "x-discriminator" in shape]


def test_every_reply_admits_values_that_a_later_release_adds():
    refused = [name for name in reply_names() if not fits(schema(), name, sample(name, later=True))]
    assert refused == []


def test_our_own_check_refuses_those_values():
    growing = [name for name in reply_names() if sample(name) != sample(name, later=True)]
    assert {"Event", "Problem", "RoundView", "NotificationView", "Health"} <= set(growing)
    for name in growing:
        check_shape(name, sample(name))
        with pytest.raises(ValidationError):
            check_shape(name, sample(name, later=True))


def test_a_request_keeps_its_closed_enums():
    assert fits(schema(), "GameInput", {"ruleset": "den"})
    assert not fits(schema(), "GameInput", {"ruleset": "added_later"})


def test_a_legal_move_of_a_later_release_can_be_posted_back():
    for name in ("LegalMove", "LegalPlay"):
        assert fits(schema(), "MoveInput", sample(name, later=True))


def test_every_union_ends_in_a_fallback_whose_name_also_sorts_last():
    """Python's client tries the variants in order, and Java's by name."""
    assert len(unions()) > 7
    for union in unions():
        names = [name_of(variant) for variant in union["anyOf"]]
        assert names[-1] == max(names)
        assert schema()["components"]["schemas"][names[-1]]["x-unknown"]


def test_no_union_has_a_discriminator_for_kotlin_to_make_an_interface_of():
    shapes = [*schema()["components"]["schemas"].values(), *unions()]
    assert [shape for shape in shapes if "discriminator" in shape] == []


def test_a_fallback_makes_nullable_each_field_that_some_variant_lacks():
    """Kotlin's one class for a union takes its fields' types from the fallback."""
    event = schema()["components"]["schemas"]["YetUnknownEvent"]
    assert event["required"] == ["type", "seq", "at"]
    assert event["properties"]["seq"] == {"type": "integer"}
    assert event["properties"]["result"] == {"anyOf": [ref("Result"), {"type": "null"}]}
    assert event["properties"]["kind"] == {"anyOf": [{"type": "string"}, {"type": "null"}]}


def test_a_field_has_one_type_in_all_of_a_unions_variants():
    """Or a released Java or Kotlin client could not decode the new variant as its fallback."""
    fallbacks = {name_of(union["anyOf"][-1]) for union in unions()}
    for name in fallbacks:
        fields = schema()["components"]["schemas"][name]["properties"]
        assert [field for field, shape in fields.items() if not shape] == [], name


def test_an_enum_has_no_constant_that_kotlin_reserves():
    reason = schema()["components"]["schemas"]["ReportInput"]["properties"]["reason"]
    assert dict(zip(reason["enum"], reason["x-enum-varnames"], strict=True))["name"] == "NAME"


def test_an_address_that_may_be_blank_has_a_type_for_kotlin():
    text, _null = schema()["components"]["schemas"]["SignUpInput"]["properties"]["email"]["anyOf"]
    assert text["type"] == "string"
    for email, allowed in (("", True), (None, True), ("a@b.example", True), (7, False)):
        assert fits(schema(), "AccountInput", {"email": email}) == allowed


class Colour(Enum):
    RED = "red"


@pytest.mark.parametrize(
    ("annotation", "later"),
    [
        (Literal["a"], "b"),
        (Literal[1, 2], 3),
        (Literal["a", "b"] | None, "c"),
        (Literal["a", None], "b"),
        (list[list[Literal["a"]]], [["b"]]),
        (tuple[int, Literal["a"]], [1, "b"]),
        (dict[str, Literal["a"]], {"x": "b"}),
        (Colour, "blue"),
        (int | str, [1]),
        (None, 1),
    ],
    ids=str,
)
def test_a_new_reply_is_opened_with_no_more_work(annotation, later):
    struct = msgspec.defstruct("New", [("field", annotation)])
    _, shapes = msgspec.json.schema_components([struct], ref_template=REF)
    reply = {"content": {"application/json": {"schema": ref("New")}}}
    closed = {
        "paths": {"/new": {"get": {"responses": {"200": reply}}}},
        "webhooks": {},
        "components": {"schemas": shapes, "responses": {}},
    }
    before = deepcopy(closed)
    assert not fits(closed, "New", {"field": later})
    assert fits(open_replies(closed), "New", {"field": later})
    assert closed == before
