"""Conditional requests: `ETag` and `If-None-Match`."""

from hashlib import sha256
from http import HTTPStatus

import msgspec
from django.http import HttpResponse
from django.utils.http import parse_etags
from rest_framework.request import Request

from .json import json_response


def conditional_response(request: Request, reply: object, *, tagged_by: object) -> HttpResponse:
    """Respond with `reply`, or with 304 if the client has one with the same `tagged_by`.

    `tagged_by` must hold nothing that the reply does not, or the tag would reveal its changes.
    """
    tag = f'"{sha256(msgspec.json.encode(tagged_by)).hexdigest()[:32]}"'
    known = [
        each.removeprefix("W/") for each in parse_etags(request.headers.get("If-None-Match", ""))
    ]
    if tag in known or "*" in known:
        response = json_response(None, HTTPStatus.NOT_MODIFIED)
    else:
        response = json_response(reply, HTTPStatus.OK)
    response["ETag"] = f"W/{tag}"
    return response
