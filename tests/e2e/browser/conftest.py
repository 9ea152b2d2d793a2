import pytest

from tests.support.browser import Visitor, chromium


@pytest.fixture(scope="module")
def browser():
    """Chromium, for one module only: Django refuses to query while Playwright's event loop runs."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, service):
    """Opens the site as a new visitor. Any console error fails the test."""
    visitors = []

    def visit(path="/", *, at=service, **options):
        visitors.append(Visitor(browser, at, path, **options))
        return visitors[-1]

    yield visit
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.context.close()
    assert errors == []
