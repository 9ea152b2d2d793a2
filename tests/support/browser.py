"""Real Chromium, driven as a person would: by roles and visible names."""

import shutil
from contextlib import contextmanager
from functools import cache

from playwright.sync_api import expect, sync_playwright

from .npm import npm_package
from .served_games import idle_game
from .service import eventually

PHONE = {"width": 390, "height": 844}
SHORT_PHONE = {"width": 390, "height": 664}
DESK = {"width": 1280, "height": 800}

_SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""

# Without `resultTypes`, axe also works out a selector for every element that passes.
_FIND_VIOLATIONS = """async () =>
    (await axe.run({ preload: false, resultTypes: ["violations"] })).violations"""

expect.set_options(timeout=30_000)


@contextmanager
def chromium(*, notifications=False):
    """Chromium's headless shell takes less CPU, but it cannot show notifications."""
    shell = None if notifications else shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shell or shutil.which("chromium"))


@cache
def _axe():
    return (npm_package("axe-core") / "axe.min.js").read_text()


def page_of(game_path):
    return game_path.replace("/games", "/#/game")


def invite(host, guest):
    """Invites the guest to a new private table, which keeps a seat free after they join."""
    path = idle_game(host, players=3, visibility="private")
    body = {"username": guest.get("/me").json()["id"]}
    host.post(f"{path}/invitations", json=body).raise_for_status()
    return path


class Tab:
    """One tab. Its console errors are added to `errors`."""

    def __init__(self, context, path, errors):
        self.page, self.errors = context.new_page(), errors
        self.page.on(
            "console", lambda message: message.type == "error" and errors.append(message.text)
        )
        self.page.on("pageerror", lambda error: errors.append(str(error)))
        self.page.goto(path)

    def open_tab(self, path="/"):
        return Tab(self.page.context, path, self.errors)

    def set_hidden(self, hidden):
        """Headless Chromium shows every tab, so the page is only told that it is hidden."""
        self.page.evaluate(_SET_HIDDEN, hidden)
        return self

    def allow_errors(self, *fragments):
        """Forgets the console errors so far that hold any of these, such as a refusal's status."""
        self.errors[:] = [e for e in self.errors if not any(part in e for part in fragments)]
        return self

    def control(self, name):
        """The buttons and links of this name. While a dialog is open, only those in it."""
        dialogs = self.page.locator("dialog[open]")
        root = dialogs.last if dialogs.count() else self.page
        return root.get_by_role("button", name=name).or_(root.get_by_role("link", name=name))

    def press(self, *names):
        for name in names:
            self.control(name).first.click()
        return self

    def double_tap(self, name, pause=150):
        """Taps twice at one spot, whatever is there by the second tap."""
        control = self.control(name).first
        control.click(trial=True)
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.click(*spot)
        self.page.wait_for_timeout(pause)
        self.page.mouse.click(*spot)
        return self

    def lose_reply(self, url, times=1):
        """Lets the next requests to `url` reach the server, and drops their replies."""
        self.page.route(url, lambda route: (route.fetch(), route.abort()), times=times)
        return self

    def text(self, text):
        return self.page.locator("#page, #notice, dialog").get_by_text(text).filter(visible=True)

    def sees(self, text):
        expect(self.text(text).first).to_be_visible()
        return self

    def does_not_see(self, text):
        expect(self.text(text)).to_have_count(0)
        return self

    def choose(self, **fields):
        """Chooses a value in each select or group of radio buttons."""
        for name, value in fields.items():
            select, radio = f'select[name="{name}"]', f'input[name="{name}"][value="{value}"]'
            field = self.page.locator(f"{select}, {radio}")
            if field.get_attribute("type") == "radio":
                field.check()
            else:
                field.select_option(str(value))
        return self

    def type(self, within, **fields):
        """Fills in and sends the form whose submit button is named `within`."""
        form = self.page.locator("form", has=self.page.get_by_role("button", name=within))
        for name, value in fields.items():
            form.locator(f'input[name="{name}"]').fill(value)
        if fields:  # Enter in a field need not wait for the tap guard
            self.page.keyboard.press("Enter")
        else:
            form.get_by_role("button", name=within).click()
        return self

    def play_to_the_end(self):
        """Plays by keyboard: a call if there is one, or else a card, or else what is left."""
        choices = [".call", ".playable", "action-bar button", "result-screen footer > button"]

        def act():
            for choice in choices:
                control = self.page.locator(f"{choice}:visible:not([inert] *)").first
                if control.count():
                    control.evaluate("control => control.focus()")
                    self.page.keyboard.press("Enter")
                    break
            return self.page.locator(".standings").count()

        eventually(act, seconds=180, every=0.1)
        return self

    def is_accessible(self):
        if self.page.evaluate("typeof axe === 'undefined'"):
            self.page.evaluate(_axe())
        self.page.evaluate("document.getAnimations().forEach(motion => motion.cancel())")
        found = self.page.evaluate(_FIND_VIOLATIONS)
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
        assert not self.scrolls_sideways()
        return self

    def scrolls_sideways(self):
        boxes = self.page.locator("html, .dialog-content")
        return boxes.evaluate_all("boxes => boxes.some(box => box.scrollWidth > box.clientWidth)")


class Visitor(Tab):
    """The first tab of a browser of its own, logged in as `client` if that is given."""

    def __init__(self, browser, service, path, *, client=None, **options):
        defaults = {"viewport": PHONE, "locale": "en-GB", "service_workers": "block"}
        if client:
            token = {"name": "token", "value": client.token}
            origin = {"origin": service.address, "localStorage": [token]}
            defaults["storage_state"] = {"cookies": [], "origins": [origin]}
        context = browser.new_context(base_url=service.address, **defaults | options)
        super().__init__(context, path, [])
