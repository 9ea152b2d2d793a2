"""Real Chromium, driven as a person would: by roles and visible names."""

import fcntl
import json
import shutil
import subprocess
from contextlib import contextmanager
from functools import cache

from playwright.sync_api import expect, sync_playwright

from .service import ROOT, eventually

PHONE, DESK = {"width": 390, "height": 844}, {"width": 1280, "height": 800}

expect.set_options(timeout=30_000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@cache
def _axe():
    folder = ROOT / "tests/web"
    source = folder / "node_modules/axe-core/axe.min.js"
    with (folder / "package.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # or two test processes would install over each other
        if not source.exists():
            subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], cwd=folder, check=True)
        return source.read_text()


class Visitor:
    def __init__(self, browser, service, path, *, client=None, **options):
        options = {"viewport": PHONE, "locale": "en-GB", "base_url": service.address, **options}
        self.page, self.errors = browser.new_context(**options).new_page(), []
        self.page.on(
            "console", lambda message: message.type == "error" and self.errors.append(message.text)
        )
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        if client:
            self.page.add_init_script(f"localStorage.token = {json.dumps(client.token)}")
        self.page.goto(path)

    def control(self, name):
        page = self.page
        return page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))

    def press(self, *names):
        for name in names:
            self.control(name).first.click()
        return self

    def sees(self, text):
        expect(self.page.locator("#page, #notice").get_by_text(text).first).to_be_visible()
        return self

    def choose(self, **fields):
        for name, value in fields.items():
            self.page.locator(f'select[name="{name}"]').select_option(str(value))
        return self

    def type(self, within, **fields):
        form = self.page.locator("form", has=self.page.get_by_role("button", name=within))
        for name, value in fields.items():
            form.locator(f'input[name="{name}"]').fill(value)
        form.get_by_role("button", name=within).click()
        return self

    def play_to_the_end(self):
        """Plays by keyboard alone, as the game page keeps the focus on the likeliest control."""

        def press_enter():
            if self.page.locator('.table :focus[aria-disabled="false"]').count():
                self.page.keyboard.press("Enter")
            return self.page.locator(".result.final").count()

        eventually(press_enter, seconds=120)
        return self

    def is_accessible(self):
        self.page.evaluate(_axe())
        self.page.evaluate("document.getAnimations().forEach(motion => motion.cancel())")
        found = self.page.evaluate("axe.run({preload: false})")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        return self
