"""The site in Chromium, served by `serve` from a new data folder."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.running import run, serving

NAMES = (os.environ.get("VAZA_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
PASSWORD = "a phrase for the tests"

pytestmark = [
    pytest.mark.standalone,
    pytest.mark.skipif(
        not CHROMIUM, reason="no Chromium was found, so the browser tests do not run"
    ),
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with serving(folder) as address:
        assert run(folder, "add_user", "ed", "--role", "editor", typed=PASSWORD).returncode == 0
        yield address


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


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


def move(page, control):
    before = page.locator("[name=record]").first.input_value()
    control.click()
    expect(page.locator("[name=record]").first).not_to_have_value(before)


def play_a_deal_of_manilha(page):
    """Returns the points that the two sides counted."""
    for held in range(12, 0, -1):
        expect(page.locator(".own button")).to_have_count(held)
        move(page, page.locator(".own button.legal").first)
    return [int(points) for points in page.locator(".score tbody td").all_inner_texts()]


def test_a_visitor_browses_to_a_variant_follows_a_citation_and_plays_a_deal(page):
    page.goto("/")
    page.get_by_role("link", name="Variants", exact=True).click()
    page.get_by_role("link", name="Manilha in Macao", exact=True).click()
    page.locator("#manilha-macao-lead").get_by_role("link", name="Amaro, §3").first.click()
    expect(page.locator(".lead")).to_contain_text("twelve cards each, and then leads")
    page.go_back()
    page.get_by_role("link", name="Play by these rules").click()
    assert sum(play_a_deal_of_manilha(page)) == 72


def test_a_visitor_stakes_and_shows_a_hand_of_daun_tiga(page):
    page.goto("/variants/daun-tiga-perak/play/?seed=7&seat=1")
    page.get_by_label("Kapala").select_option("3")
    page.get_by_role("button", name="Lay both").click()
    expect(page.get_by_role("status")).to_contain_text("the kapala must not exceed the ekor")
    expect(page.get_by_label("Kapala")).to_have_value("3")
    page.get_by_label("Ekor").select_option("4")
    move(page, page.get_by_role("button", name="Lay both"))
    move(page, page.get_by_role("button", name="Show it"))
    expect(page.get_by_role("heading", name="How deal 1 ended")).to_be_visible()
    expect(page.locator(".log")).to_contain_text("Seat 1 stakes 3 as kapala and 4 as ekor.")


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
def test_pages_fit_their_width_and_have_no_serious_fault_of_access(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 900})
    page.emulate_media(color_scheme=scheme)
    paths = """/ /method/ /variants/ /variants/manilha-macao-asilo/ /sources/winstedt-1906/
        /terms/kuda/ /suit-names/ /variants/manilha-macao/play/?seed=1&seat=all
        /variants/daun-tiga-perak/play/?seed=1&players=17"""
    for path in paths.split():
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        found = Axe().run(page).response["violations"]
        assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == [], path


def test_an_editor_adopts_a_rival_in_the_admin_and_the_next_deal_holds_60(page):
    def choose(field, words):
        page.locator(f".field-{field} .select2-selection").click()
        page.locator(".select2-dropdown .select2-search__field").fill(words)
        page.get_by_role("option", name=words, exact=True).click()

    page.goto("/admin/games/claim/add/")
    page.get_by_label("Username").fill("ed")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    choose("variant", "Manila in Malacca")
    choose("parameter", "Trick bonus")
    page.get_by_label("Value").fill("0")
    page.get_by_label("Statement").fill("A trick earns nothing of its own.")
    page.get_by_label("Basis").select_option("editorial")
    page.get_by_label("Rationale").fill("To see what follows.")
    page.get_by_label("Adopted").check()
    page.get_by_role("button", name="Save", exact=True).first.click()
    expect(page.locator(".messagelist")).to_contain_text("added successfully")
    page.goto("/variants/manila-malacca/play/")
    assert sum(play_a_deal_of_manilha(page)) == 60
