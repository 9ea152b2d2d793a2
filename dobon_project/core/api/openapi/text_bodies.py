"""Describes the replies that are not JSON, in a way that generated clients can call."""

from .components import define, ref_to
from .shapes import UNKNOWN, Schema


def text_file(media_type: str) -> Schema:
    return _content(media_type, {"schema": {"type": "string"}})


def event_stream(data: type) -> Schema:
    """Return a stream's content: each message, or the text for a client that cannot parse it."""
    message = define(
        f"{data.__name__}Message",
        {
            "description": "A server-sent event, with its `data` parsed as JSON.",
            "type": "object",
            "properties": {
                "event": {"type": "string"},
                "id": {"type": "string"},
                "data": ref_to(data),
            },
            "required": ["event", "data"],
        },
    )
    # openapi-python-client returns the text, and fails unless that is a branch. A list of messages
    # would be more exact, but openapi-generator's Java for it does not compile.
    schema = {"oneOf": [message, {"type": "string"}]}
    return _content("text/event-stream", {"schema": schema, "x-data-schema": ref_to(data)})


def _content(media_type: str, media: Schema) -> Schema:
    # openapi-generator reads only the first entry, and its calls fail on any body that is neither
    # JSON nor a download. For everyone else, the more specific media type applies.
    download = {"schema": {"type": "string", "format": "binary"}, UNKNOWN: True}
    return {"*/*": download, media_type: media}
