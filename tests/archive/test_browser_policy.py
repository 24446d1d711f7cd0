"""The content security policy. Any breach of it fails any test in Chromium: see conftest.py."""

import pytest
from playwright.sync_api import expect

from tests.archive.browsing import sign_in
from tests.archive.conftest import needs_chromium

pytestmark = [needs_chromium, pytest.mark.standalone]


@pytest.mark.parametrize(
    "planted", ["<script>document.title = 'ran'</script>", "<p style='color: red'>Red</p>"]
)
def test_a_planted_script_or_style_is_stopped_and_fails_the_test(browser, page, planted):
    def plant(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace("</main>", f"{planted}</main>"))

    page.route("/method/", plant)
    page.goto("/method/")
    assert page.title() != "ran"
    with pytest.raises(AssertionError, match="Content Security Policy"):
        browser.check()


def test_the_api_can_be_tried_from_its_docs(page):
    page.goto("/api/v1/docs/#/languages/languages_list")
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("macanese")


def test_the_admins_lists_and_menus_work(page):
    sign_in(page, "ed")
    page.goto("/admin/sources/region/")
    page.get_by_role("link", name="Perak", exact=True).click()
    page.locator(".field-parent .select2-selection").click()
    page.keyboard.type("selan")
    expect(page.locator(".select2-results")).to_contain_text("Selangor")


def test_a_refused_move_leaves_the_game_on_the_table(page):
    def from_a_strange_host(route):
        route.fulfill(response=route.fetch(headers=route.request.headers | {"host": "a.example"}))

    page.goto("/variants/manilha-macao/play/?seed=7&bots=random")
    page.route("/variants/manilha-macao/play/", from_a_strange_host)
    page.locator(".own button.legal").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("does not answer to")
    expect(page.locator(".own button")).to_have_count(12)
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
