"""Copying a reference or a link, and typing a date, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.archive.browsing import sign_in
from tests.archive.conftest import needs_chromium

pytestmark = [pytest.mark.standalone, needs_chromium]


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def test_a_reference_and_a_link_are_copied_and_the_page_says_so(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/terms/kuda/")
    page.get_by_text("Cite this").click()
    expect(page.get_by_text("Reference copied.")).to_be_visible()
    assert clipboard(page).startswith("“kuda”, version 1, in")
    page.get_by_role("button", name="MLA").click()
    expect(page.get_by_text("Reference copied.")).to_be_hidden()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Reference copied.")).to_be_visible()
    assert clipboard(page).startswith("‘kuda’.")
    page.goto("/variants/manilha-macao/")
    page.get_by_role("main").get_by_role("link", name="Compare", exact=True).click()
    page.get_by_role("link", name="Link to share").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()
    assert clipboard(page) == page.url


def test_a_form_says_how_it_understands_a_date_as_it_is_typed(page):
    sign_in(page, "ed")
    page.goto("/admin/sources/person/add/")
    page.get_by_label("Lived").fill("late 18th century")
    expect(page.get_by_text("Understood as late 18th century, that is, 1767 to")).to_be_visible()
