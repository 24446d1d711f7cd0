"""What the tests in Chromium do again and again."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.archive.conftest import PASSWORD


def sign_in(page, name):
    page.context.clear_cookies()
    page.goto("/desk/")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Password").press("Enter")
    page.wait_for_url("/desk/")


def violations(page, within=None):
    # To preload an imported style sheet, axe would put it inline, against the content policy.
    options = {"resultTypes": ["violations"], "preload": False, "selectors": False}
    return Axe().run(page, context=within, options=options).response["violations"]


def check_access(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert [(each["id"], each["nodes"][0]["html"][:80]) for each in violations(page, "main")] == []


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
