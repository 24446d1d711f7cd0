"""Finding one's way on a phone."""

import pytest
from playwright.sync_api import expect

from tests.archive.conftest import needs_chromium

pytestmark = [pytest.mark.standalone, needs_chromium]


def test_the_menu_leads_to_a_facet_s_results_and_to_the_routes(page):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto("/")
    menu = page.get_by_role("navigation", name="Main").get_by_role("link")
    expect(menu).to_have_text(["Learn and play", "Research", "Contribute"])
    menu.get_by_text("Research").click()
    page.get_by_role("link", name="Variants", exact=True).click()
    page.locator(".facets").get_by_role("link", name="Perak").click()
    expect(page.locator("#found")).to_contain_text("Place: Perak")
    expect(page.get_by_role("link", name="Daun tiga ’lei in Perak", exact=True)).to_be_in_viewport()
    page.goto("/research/")
    page.get_by_role("link", name="routes", exact=True).click()
    for mark in page.locator(".chart:visible").first.locator(".mark circle").all():
        expect(mark).to_be_in_viewport()
    assert page.locator(".chart:visible").first.locator(".route").count() > 5
