"""Swagger UI at /docs, in real Chromium."""

import json

from playwright.sync_api import expect

from dobon_project.api_examples import BODIES
from tests.support.service import needs

pytestmark = needs("chromium")


def try_out(page, operation_id):
    operation = page.locator(f'.opblock[id$="-{operation_id}"]')
    operation.locator(".opblock-summary-control").click()
    operation.locator(".try-out__btn").click()
    return operation


def test_the_docs_send_an_example_as_it_is_written(browser, service):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{service.address}/docs")
        sign_up = try_out(page, "sign_up")
        sign_up.locator(".execute").click()
        expect(sign_up.locator(".live-responses-table")).to_contain_text('"token"')
        # A move's schema is a union, into which Swagger UI might merge values of its own.
        move = try_out(page, "make_move").locator("textarea").input_value()
        assert json.loads(move) == BODIES["make_move"]
