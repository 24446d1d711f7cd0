"""Citing in Chromium. The site is shared, so only a pack gains a citation, from a made-up work."""

import pytest
from playwright.sync_api import expect

from tests.archive.browsing import check_access, sign_in
from tests.archive.conftest import needs_chromium

pytestmark = [pytest.mark.standalone, needs_chromium]

SENTENCE = "The practice pack is kept in a tin."
# Over the limit for a form's field, and with a sign that JavaScript counts as two.
FILLER = ("filler" * 5 + " ") * 33_000
TEXT = f"A made-up text. {FILLER}\n\n🂡🂡 {SENTENCE} Nobody knows why. {SENTENCE} Finis."
# Laying out so much text would take seconds.
PASTE_UNSEEN = "(box, text) => { box.style.display = 'none'; box.value = text; }"
PLACE_OF = """([copy, words]) => {
  const node = [...copy.childNodes].findLast((each) => each.data?.includes(words));
  const range = new Range();
  range.setStart(node, node.data.lastIndexOf(words));
  range.setEnd(node, range.startOffset + words.length);
  return range.getBoundingClientRect().toJSON();
}"""


@pytest.fixture(scope="module")
def editor_cookies(browser, site):
    page = browser.new_page(base_url=site)
    sign_in(page, "ed")
    cookies = page.context.cookies()
    page.close()
    return cookies


def begin_citing(page, cookies):
    page.context.add_cookies(cookies)
    page.goto("/packs/")
    page.locator("main .index a").first.click()
    page.get_by_role("link", name="Add citation").click()


def drag_over(page, first, last):
    copy = page.locator("#copy")
    copy.scroll_into_view_if_needed()
    start, end = (page.evaluate(PLACE_OF, [copy.element_handle(), each]) for each in (first, last))
    page.mouse.move(start["left"] + 1, start["top"] + 5)
    page.mouse.down()
    page.mouse.move(end["right"] - 1, end["top"] + 5, steps=3)
    page.mouse.up()


def test_an_editor_adds_a_source_pastes_its_text_and_cites_words_selected_by_mouse(
    page, editor_cookies
):
    page.set_viewport_size({"width": 390, "height": 800})
    begin_citing(page, editor_cookies)
    page.get_by_label("Find it by author").fill("a practice tin")
    expect(page.locator("#sources")).to_contain_text("No source matches")
    page.get_by_text("Add a new source").click()
    page.get_by_label("Title", exact=True).fill("A practice tin")
    page.get_by_label("Locator").fill("p. 1")
    check_access(page)
    page.get_by_role("button", name="save it as a draft and attach its text").click()
    check_access(page)
    page.get_by_label("Or paste the text").evaluate(PASTE_UNSEEN, TEXT)
    page.get_by_role("button", name="Check it").click()
    check_access(page)
    page.get_by_role("button", name="Attach the text").click()

    page.get_by_label("Find a place in the text").fill("nobody kno")
    expect(page.locator("#copy mark")).to_have_text("Nobody knows")
    drag_over(page, "practice pack", "in a tin")
    expect(page.get_by_label("The words", exact=True)).to_have_value(
        "practice pack is kept in a tin"
    )
    page.get_by_label("What it says").fill("Where the pack is kept.")
    check_access(page)
    page.get_by_role("button", name="Add the citation").click()
    cited = page.locator(".citations li", has_text="A practice tin, p. 1")
    expect(cited.locator("blockquote")).to_contain_text("practice pack is kept in a tin.")

    cited.get_by_role("link").click()
    page.get_by_role("link", name="Select its words again").click()
    assert page.locator("#copy mark").evaluate("mark => mark.nextSibling.data") == " Finis."
    check_access(page)


def test_a_source_and_its_words_are_found_by_keyboard_with_no_script(browser, site, editor_cookies):
    page = browser.new_page(base_url=site, java_script_enabled=False)
    begin_citing(page, editor_cookies)
    page.get_by_label("Find it by author").fill("malay magic")
    page.keyboard.press("Enter")
    expect(page.locator("#sources button")).to_have_count(1)
    page.locator("#sources button").press("Enter")
    expect(page.get_by_label("Quotation", exact=True)).to_be_hidden()
    page.get_by_label("The words", exact=True).fill("a stand-in ... text")
    page.get_by_role("button", name="Check the words").press("Enter")
    expect(page.locator("#picked blockquote")).to_have_text("A stand-in for the text,")
    page.get_by_label("Select its words").press("ArrowDown")
    expect(page.get_by_label("Quotation", exact=True)).to_be_visible()
    page.close()
