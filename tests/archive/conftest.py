"""Chromium, and one site for it to visit, served by `serve` from a data folder of its own."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.running import run, serving
from tests.settings import BASE_CORPUS

NAMES = (
    os.environ.get("VAZA_CHROMIUM", ""),
    *("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
)
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
PASSWORD = "a phrase for the tests"


@pytest.fixture(scope="session")
def site(tmp_path_factory, shipped):
    folder = tmp_path_factory.mktemp("site")
    shutil.copy(shipped(BASE_CORPUS), folder)
    with serving(folder) as address:
        for name, role in (("ed", "editor"), ("cu", "curator")):
            assert run(folder, "add_user", name, "--role", role, typed=PASSWORD).returncode == 0
        (folder / "copy.txt").write_text("A stand-in for the text, to be read.")
        assert (
            run(folder, "attach_text", "skeat-1900", folder / "copy.txt", "--force").returncode == 0
        )
        yield address


class PolicedBrowser:
    """Notes each breach of the content security policy, in whatever page it opens."""

    def __init__(self, chromium):
        self.chromium, self.breaches = chromium, []

    def new_context(self, **options):
        context = self.chromium.new_context(**options)
        context.on("console", self._hear)
        return context

    def new_page(self, **options):
        page = self.chromium.new_page(**options)
        page.context.on("console", self._hear)
        return page

    def _hear(self, message):
        if "Content Security Policy" in message.text:
            self.breaches.append(f"{message.page.url}: {message.text}")

    def check(self):
        breaches, self.breaches = self.breaches, []
        assert breaches == []


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Django refuses to query while Playwright's event loop is running."""
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        yield PolicedBrowser(chromium)


@pytest.fixture(autouse=True)
def _policy_kept(request):
    browser = request.getfixturevalue("browser") if "browser" in request.fixturenames else None
    yield
    if browser:
        browser.check()


@pytest.fixture
def page(browser, site):
    """A page that fails its test on a script error or a request to another host."""
    faults = []
    page = browser.new_page(base_url=site)
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith(site) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


needs_chromium = pytest.mark.skipif(
    not CHROMIUM, reason="no Chromium was found, so the browser tests do not run"
)
