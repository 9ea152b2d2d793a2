"""Server-sent events, read as EventSource reads them."""

import json
from contextlib import contextmanager
from typing import NamedTuple

from .contract import check_shape

SHAPES = {"update": "Update", "notification": "NotificationView"}


class Message(NamedTuple):
    id: str | None
    event: str
    data: dict


def messages(lines):
    fields = {}
    for line in lines:
        name, _, value = line.partition(": ")
        if line:
            fields[name] = value
            continue
        if "data" in fields:
            message = Message(fields.get("id"), fields["event"], json.loads(fields["data"]))
            check_shape(SHAPES[message.event], message.data)
            yield message
        fields = {}


@contextmanager
def stream(client, path, last_event_id=None):
    headers = {} if last_event_id is None else {"Last-Event-ID": str(last_event_id)}
    with client.stream("GET", path, headers=headers) as response:
        assert response.status_code == 200, response.read()
        yield messages(response.iter_lines())
