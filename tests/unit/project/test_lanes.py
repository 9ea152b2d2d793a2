"""The lane of each route."""

import json
import re
from uuid import uuid4

import pytest
from django.urls import get_resolver

from accounts.api.serializers.fields import PasswordField
from dobon_project.server.lanes import Lane, lane_of


def operations(patterns=None, prefix="/"):
    """Yields the method, an example path and the declaration of every API operation."""
    for entry in patterns or get_resolver().url_patterns:
        path = prefix + re.sub("<.+?>", str(uuid4()), str(entry.pattern))
        if hasattr(entry, "url_patterns"):
            yield from operations(entry.url_patterns, path)
        elif view := getattr(entry.callback, "view_class", None):
            for method in view.http_method_names:
                if operation := getattr(getattr(view, method, None), "operation", None):
                    yield method.upper(), path, operation


def test_only_the_expensive_operations_and_liveness_leave_the_ordinary_lane():
    lanes = {operation.id: lane_of(method, path, b"{}") for method, path, operation in operations()}
    assert {name: lane for name, lane in lanes.items() if lane is not Lane.ORDINARY} == {
        "check_alive": Lane.LIVENESS,
        "sign_up": Lane.PASSWORDS,
        "log_in": Lane.PASSWORDS,
        "reset_password": Lane.PASSWORDS,
        "start_sign_in": Lane.SIGN_INS,
        "sign_in": Lane.SIGN_INS,
        "link_identity": Lane.SIGN_INS,
        "export_game": Lane.EXPORTS,
        "get_review": Lane.EXPORTS,
        "export_account": Lane.EXPORTS,
        "get_hint": Lane.HINTS,
        "leave_game": Lane.RESIGNATIONS,
        "delete_account": Lane.RESIGNATIONS,
    }


def test_every_password_that_the_api_takes_is_hashed_in_the_password_lane():
    lanes = [
        lane_of(method, path + slash, json.dumps({name: "secret"}).encode())
        for method, path, operation in operations()
        if operation.body and operation.id != "link_identity"  # it also waits for a provider
        for name, field in operation.body().fields.items()
        if isinstance(field, PasswordField) or "password" in name
        for slash in ("", "/")
    ]
    assert set(lanes) == {Lane.PASSWORDS}


@pytest.mark.parametrize("path", ["/admin/login/", "/admin/password_change/"])
def test_the_admin_hashes_in_the_password_lane(path):
    assert get_resolver().resolve(path)
    assert (lane_of("POST", path, b""), lane_of("GET", path, b"")) == (
        Lane.PASSWORDS,
        Lane.ORDINARY,
    )


@pytest.mark.parametrize(
    ("body", "lane"),
    [
        (b'{"username": "password"}', Lane.ORDINARY),
        (rb'{"\u0070assword": "secret"}', Lane.PASSWORDS),
        ('{"password": "secret"}'.encode("utf-16"), Lane.PASSWORDS),
        ('{"password": "secret"}'.encode("utf-8-sig"), Lane.PASSWORDS),
        (b'{"password": "\xff"}', Lane.PASSWORDS),
        (b'{"username": ' + b"[" * 60_000, Lane.PASSWORDS),
    ],
    ids=["name", "escaped", "utf-16", "byte-order mark", "not text", "nested"],
)
def test_an_account_change_waits_for_hashes_only_if_it_may_need_one(body, lane):
    assert lane_of("PATCH", "/api/v1/me", body) == lane
