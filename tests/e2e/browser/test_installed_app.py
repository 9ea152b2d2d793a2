"""Installing the web app, opening it offline and upgrading it, in real Chromium."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.service import ROOT, Service, eventually, needs

pytestmark = needs("chromium")

# The app loads a page's module in the same way: late, and relative to `main.js`.
IMPORT = """async name => {
    const main = document.querySelector('script[src$="main.js"]').src;
    return import(new URL(name, main)).then(module => module.default, () => "missing");
}"""
REGISTRATION = "navigator.serviceWorker.getRegistration()"


class Installation:
    """A copy of the project, whose web process can be stopped and upgraded on one port."""

    def __init__(self, service, folder):
        shutil.copytree(ROOT / "dobon_project", folder / "dobon_project")
        self.web = folder / "dobon_project/web"
        self.dobon = (sys.executable, shutil.copy(ROOT / "manage.py", folder))
        self.data_dir, self.port = service.data_dir, "0"

    @contextmanager
    def serving(self, release):
        """Yields the address. The modules `a.js`, `b.js` and `c.js` export the release's name."""
        for name in "abc":
            (self.web / f"{name}.js").write_text(f'export default "{release}";')
        web = Service(self.data_dir, dobon=self.dobon)
        web.process = web.spawn("web", "--port", self.port, stdout=subprocess.PIPE)
        try:
            address = web.process.stdout.readline().split()[-1]
            self.port = address.rpartition(":")[2]
            yield address
        finally:
            web.stop()


@pytest.fixture
def installation(service, tmp_path):
    return Installation(service, tmp_path)


@pytest.fixture
def context(browser):
    with browser.new_context(locale="en-GB") as context:
        context.clock.install()
        yield context


def open_tab(context, url):
    page = context.new_page()
    page.goto(url)
    return page


def install_worker(page):
    page.clock.fast_forward(10_000)
    eventually(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
    clear_http_cache(page)


def clear_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_chromium_can_install_the_app(browser, service, tmp_path):
    # An ordinary context is incognito, where nothing can be installed.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=shutil.which("chromium")
    ) as context:
        devtools = context.new_cdp_session(open_tab(context, service.address))
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_the_worker_starts_late_and_answers_only_for_the_app(context, service):
    context.clock.pause_at("2100-01-01")
    page = open_tab(context, service.address)
    page.clock.fast_forward(9000)
    assert page.evaluate(REGISTRATION) is None
    context.clock.resume()
    install_worker(page)

    assert page.reload().from_service_worker
    for path in ("/api/v1/rulesets", "/admin/login/", "/unsubscribe/key", "/docs"):
        assert not page.goto(service.address + path).from_service_worker


def test_each_tab_keeps_one_release_through_an_upgrade_and_offline(context, browser, installation):
    with browser.new_context(service_workers="block") as without_worker:
        with installation.serving("old") as address:
            old_tab, plain_tab = open_tab(context, address), open_tab(without_worker, address)
            install_worker(old_tab)
            (old_cache,) = old_tab.evaluate("caches.keys()")

        with installation.serving("new"):
            assert plain_tab.evaluate(IMPORT, "a.js") == "missing"
            plain_tab.reload()
            assert plain_tab.evaluate(IMPORT, "a.js") == "new"

            new_tab = open_tab(context, address)
            assert new_tab.evaluate(IMPORT, "a.js") == "new"
            new_tab.clock.fast_forward(10_000)
            eventually(lambda: new_tab.evaluate(f"{REGISTRATION}.then(it => !!it.waiting)"))
            assert old_tab.evaluate(IMPORT, "a.js") == "old"

    # The server is now gone.
    clear_http_cache(old_tab)
    assert old_tab.evaluate(IMPORT, "b.js") == "old"
    old_tab.reload()
    assert old_tab.evaluate(IMPORT, "b.js") == "new"

    def old_cache_is_deleted():
        for page in context.pages:
            page.close()
        return old_cache not in open_tab(context, address).evaluate("caches.keys()")

    eventually(old_cache_is_deleted)
    offline_tab = open_tab(context, f"{address}/#/rules")
    expect(offline_tab.get_by_role("navigation").first).to_be_visible()
    assert offline_tab.evaluate(IMPORT, "c.js") == "new"
