"""The server accepts the request that /docs fills in for each operation."""

import pytest

from tests.support.api_examples import EXAMPLES, prepared


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
def test_the_example_is_accepted(example, stranger, provider):
    reply = prepared(example, provider)()
    assert reply.status < 300, dict(reply)
