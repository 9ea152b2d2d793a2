import pytest

from tests.support.browser import Visitor, chromium


@pytest.fixture(scope="module")
def browser():
    """Chromium, for one module only: Django refuses to query while Playwright's event loop runs."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, service, request):
    """Opens the site as a new visitor. Any console error fails the test.

    The visitor prefers reduced motion unless the test is marked `animated`, because Chromium draws
    every frame on the CPU, and a click waits for its target to stop moving.
    """
    motion = "no-preference" if request.node.get_closest_marker("animated") else "reduce"
    visitors = []

    def visit(path="/", *, at=service, **options):
        options.setdefault("reduced_motion", motion)
        visitors.append(Visitor(browser, at, path, **options))
        return visitors[-1]

    yield visit
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.context.close()
    assert errors == []
