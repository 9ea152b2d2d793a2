"""Turning push on, and the service worker showing it, in real Chromium.

Chromium's own `subscribe` would contact Google, so the page gets a subscription with a local push
service. What that service receives is handed to the worker through the DevTools protocol.
"""

import json
import re
from typing import get_args

import pytest
from playwright.sync_api import expect

from accounts.models import NotificationType
from tests.support.browser import SHORT_PHONE, chromium, page_of
from tests.support.client import PASSWORD
from tests.support.members import member
from tests.support.push_service import base64url, push_service
from tests.support.served_games import idle_game, move
from tests.support.service import eventually, needs

pytestmark = needs("chromium", "node", "npm")

LOCAL_PUSH_MANAGER = """
PushManager.prototype.getSubscription = async () => {
    const stored = JSON.parse(localStorage.subscription ?? "null");
    return stored && {
        endpoint: stored.json.endpoint,
        options: { applicationServerKey: new Uint8Array(stored.key).buffer },
        toJSON: () => stored.json,
        unsubscribe: async () => delete localStorage.subscription,
    };
};
PushManager.prototype.subscribe = async function ({ applicationServerKey, userVisibleOnly }) {
    if (!userVisibleOnly || localStorage.subscription) throw new Error("Chromium would refuse");
    const key = [...applicationServerKey];
    localStorage.subscription = JSON.stringify({ key, json: await subscribeLocally(key) });
    return this.getSubscription();
};
"""
SHOWN = """async () =>
    (await navigator.locks.request("tray", () => registration.getNotifications()))
    .map(({ title, body, tag }) => ({ title, body, tag }))"""
# Only a real tap lets a worker focus or open a tab, so this notes which it asks for.
TAP = """async () => {
    const asked = [];
    WindowClient.prototype.focus = async () => asked.push("focus");
    Clients.prototype.openWindow = async url => asked.push(url);
    const [notification] = await registration.getNotifications();
    const event = new NotificationEvent("notificationclick", { notification });
    await new Promise(resolve => {
        event.waitUntil = resolve;
        dispatchEvent(event);
    });
    return asked;
}"""
SWITCH = "Notify me on this device"
EVERY_TYPE = set(get_args(NotificationType))


@pytest.fixture(scope="module")
def browser():
    with chromium(notifications=True) as browser:
        yield browser


@pytest.fixture
def phone(visit):
    """Opens a browser that may show notifications. Its `subscriptions` are those it has made."""
    with push_service() as pushes:

        def phone(client, path="/#/account/push", **options):
            defaults = {"service_workers": "allow", "permissions": ["notifications"]}
            tab = visit("about:blank", client=client, viewport=SHORT_PHONE, **defaults | options)
            tab.subscriptions = []

            def subscribe(key):
                tab.subscriptions.append(pushes.subscribe(base64url(bytes(key))))
                return tab.subscriptions[-1].to_json()

            tab.page.context.expose_function("subscribeLocally", subscribe)
            tab.page.context.add_init_script(f"if (isSecureContext) {{{LOCAL_PUSH_MANAGER}}}")
            tab.page.goto(path)
            return tab

        yield phone


class PushWorker:
    def __init__(self, tab, service):
        context, self.origin, found = tab.page.context, service.address, []
        (self.worker,) = (each for each in context.service_workers if "/push/" in each.url)
        self.devtools = context.new_cdp_session(tab.page)
        self.devtools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda to: found.extend(to["registrations"])
        )
        self.devtools.send("ServiceWorker.enable")
        eventually(lambda: tab.page.evaluate("1") and found)  # events arrive only during a call
        self.id = next(each["registrationId"] for each in found if "/push/" in each["scopeURL"])

    def deliver(self, data):
        message = {"origin": self.origin, "registrationId": self.id, "data": data}
        self.devtools.send("ServiceWorker.deliverPushMessage", message)

    def shown(self):
        return self.worker.evaluate(SHOWN)

    def tap(self):
        return self.worker.evaluate(TAP)


def switch(tab, name=SWITCH):
    return tab.page.get_by_role("switch", name=name)


def turn_on(tab):
    switch(tab).press("Space")  # a switch's keys need not wait for the tap guard
    return tab.sees("Notify me when")


def devices(client):
    return client.get("/me/devices").raise_for_status().json()["results"]


def waits_for(tab, condition):
    """The page's calls to `subscribeLocally` are answered only while Playwright is being called."""
    return eventually(lambda: tab.page.evaluate("1") and condition())


def test_an_opponents_move_is_pushed_and_shown_and_a_tap_opens_the_game(phone, service):
    me, other = service.guest(), member(service)
    path = idle_game(other, me, pace="correspondence")
    tab = phone(me, "/", timezone_id="Asia/Kathmandu").sees("Get a notification").is_accessible()
    tab.double_tap("Turn on").sees("Notifications are on").does_not_see("Get a notification")
    (subscription,) = tab.subscriptions
    worker = PushWorker(tab.press("Rules"), service)

    deadline = move(other, path, "play", card="KS")["prompt"]["deadline"]
    message = eventually(lambda: subscription.received)[0]
    worker.deliver(json.dumps(message.payload | {"title": "Earlier"}))
    eventually(worker.shown)
    worker.deliver(message.text)
    eventually(lambda: [each["title"] != "Earlier" for each in worker.shown()] == [True])
    (shown,) = worker.shown()
    assert (shown["title"], shown["tag"]) == (f"Dobon with {other.name}", path.split("/")[2])
    assert shown["body"].startswith(f"{other.name} played K♠. It is your turn.")
    local_minute = (int(deadline[14:16]) + 45) % 60
    assert re.search(rf"\nDeadline: .*:{local_minute:02}$", shown["body"])

    assert worker.tap() == ["focus"]
    expect(tab.page).to_have_url(page_of(path))
    tab.sees("Your turn")
    eventually(lambda: not worker.shown())

    tab.page.goto("/docs")
    worker.deliver(message.text)
    eventually(worker.shown)
    assert worker.tap() == [page_of(path)]


def test_every_push_is_shown_and_opening_a_game_or_moving_closes_its_own(phone, service):
    me, other = service.guest(), service.guest()
    opened, moved = (idle_game(other, me, pace="correspondence") for _ in range(2))
    tab = turn_on(phone(me))
    worker, received = PushWorker(tab, service), tab.subscriptions[0].received
    for path in opened, moved:
        move(other, path, "play", card="KS")
    eventually(lambda: len(received) == 2)
    for data in *(message.text for message in received), "not JSON":
        worker.deliver(data)
    eventually(lambda: len(worker.shown()) == 3)

    tab.page.goto(page_of(opened))
    eventually(lambda: len(worker.shown()) == 2)
    move(me, moved, "play", card="KH")
    tab.set_hidden(True).set_hidden(False)
    eventually(lambda: [each["title"] for each in worker.shown()] == ["Dobon"])


def test_the_page_chooses_types_follows_the_language_and_removes_devices(phone, service):
    me = service.guest()
    elsewhere = turn_on(phone(me))
    tab = phone(me).sees("Other devices")
    turn_on(tab.lose_reply("**/me/devices")).is_accessible()
    for name in "A round ends", "A game begins":  # the second does not wait for the first's reply
        switch(tab, name).dispatch_event("click")
    wanted = EVERY_TYPE - {"round_ended", "game_started"}
    eventually(lambda: set(devices(me)[1]["types"]) == wanted)

    tab.press("Remove the device").sees("Stop notifications").press("Remove").sees("been removed")
    elsewhere.page.reload()
    expect(switch(elsewhere)).not_to_be_checked()
    tab.press("日本語")
    waits_for(tab, lambda: [each["language"] for each in devices(me)] == ["ja"])
    assert set(devices(me)[0]["types"]) == wanted
    switch(tab, "この端末で通知を受け取る").uncheck()
    eventually(lambda: not devices(me))
    tab.allow_errors("ERR_FAILED")


def test_push_outlasts_a_new_token_or_key_but_not_a_logout_or_another_account(phone, service):
    me, stranger = member(service), member(service)
    tab = turn_on(phone(me))
    switch(tab, "A round ends").press("Space")
    eventually(lambda: set(devices(me)[0]["types"]) == EVERY_TYPE - {"round_ended"})

    def log_in_again(player):
        """Returns a client with the browser's new token."""
        tab.page.goto("/#/login")
        tab.type("Log in", username=player.name, password=PASSWORD)
        expect(switch(tab)).to_be_visible()
        return service.client(tab.page.evaluate("localStorage.token"))

    me.post("/logout").raise_for_status()
    tab.sees("You have been logged out")
    client = log_in_again(me)
    (device,) = waits_for(tab, lambda: devices(client))
    assert device["current"]
    assert set(device["types"]) == EVERY_TYPE - {"round_ended"}

    tab.page.evaluate("localStorage.subscription = localStorage.subscription.replace('[4', '[5')")
    tab.page.reload()
    waits_for(tab, lambda: [each["id"] != device["id"] for each in devices(client)] == [True])
    assert len(tab.subscriptions) == 2

    client.post("/logout").raise_for_status()
    tab.sees("You have been logged out")
    client = log_in_again(stranger)
    eventually(lambda: tab.page.evaluate("!localStorage.subscription"))
    expect(switch(tab)).not_to_be_checked()
    assert devices(client) == []

    turn_on(tab).press("Account", "Log out")
    eventually(lambda: tab.page.evaluate("!localStorage.subscription && !localStorage.push"))
    eventually(lambda: not devices(stranger))
    tab.allow_errors("401")


def test_the_page_says_why_push_cannot_be_turned_on(phone, service):
    me = service.guest()
    idle_game(me, service.guest(), pace="correspondence")
    tab = phone(me, "/")
    tab.press("No, thanks").does_not_see("Get a notification")
    tab.page.goto("/#/account/push")
    for script, explanation in [
        ("Object.defineProperty(Notification, 'permission', {value: 'denied'})", "are blocked"),
        ("delete window.PushManager", "cannot receive notifications"),
        ("navigator.standalone = false", "Add to Home Screen"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "starts with https"),
    ]:
        tab.page.evaluate(f"{script}; dispatchEvent(new Event('focus'))")
        expect(switch(tab.sees(explanation))).to_have_count(0)
    assert tab.subscriptions == []
