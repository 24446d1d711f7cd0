"""What surrounds the table, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.archive.conftest import needs_chromium

pytestmark = [pytest.mark.standalone, needs_chromium]

MACAO = "/variants/manilha-macao/play/?seed=7"


def test_bots_play_on_while_watched_and_stop_when_paused_by_keyboard(page):
    page.goto(f"{MACAO}&seat=watch&bots=random")
    page.get_by_role("button", name="Play", exact=True).focus()
    page.keyboard.press("Enter")
    expect(page.locator(".controls")).to_contain_text(re.compile("Move [3-9]"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_focused()
    paused_at = page.locator(".controls .aside").inner_text()
    page.wait_for_timeout(1500)
    expect(page.locator(".controls .aside")).to_have_text(paused_at)


def test_a_visitor_takes_a_hint_plays_against_the_search_bot_and_undoes_it(page):
    page.goto(MACAO)
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("status")).to_contain_text("The search bot would choose")
    page.locator(".own button.legal").first.click()
    expect(page.locator(".own button")).to_have_count(11)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".own button")).to_have_count(12)


def test_a_card_clicked_while_a_hint_is_on_its_way_is_played(page):
    page.goto(MACAO)
    # The request for the hint is never answered.
    page.route("**/play/", lambda route: None, times=1)
    with page.expect_request("**/play/"):
        page.get_by_role("button", name="Hint").click()
    page.locator(".own button.legal").first.click()
    expect(page.locator(".own button")).to_have_count(11)


def test_a_lecturer_shows_what_another_reading_changes(page):
    page.goto(f"{MACAO}&seat=all")
    page.get_by_role("button", name="Choose a rule to change").click()
    page.locator("#reading").select_option("manilha-macao-must-trump-free")
    page.get_by_role("button", name="Try it").click()
    expect(page.locator(".parting")).to_contain_text("they part after move")
    expect(page.locator(".changed")).to_contain_text("This is not Manilha in Macao as recorded.")


def test_a_visitor_follows_belinda_s_hand_to_its_end(page):
    page.goto("/demonstrations/")
    page.get_by_role("link", name="Belinda").click()
    page.get_by_role("link", name="Follow it at the table").click()
    stops = int(re.search(r"1 of (\d+)", page.locator(".commentary .kind").text_content())[1])
    for stop in range(2, stops + 1):
        page.get_by_role("button", name="Next").click()
        expect(page.locator(".commentary .kind")).to_contain_text(f"{stop} of {stops}")
    expect(page.get_by_role("link", name="Now play it yourself")).to_be_visible()


def test_the_calculator_answers_as_cards_are_picked(page):
    page.goto("/games/daun-tiga-lei/calculator/")
    for suit in ("spades", "hearts", "clubs"):
        page.get_by_role("checkbox", name=f"ace of {suit}").check()
    expect(page.locator(".worths .answer")).to_have_text(["Three aces", "Three aces", "Three"])


def test_a_move_made_the_instant_that_the_table_is_redrawn_does_not_reload_the_page(page):
    page.goto(f"{MACAO}&seat=watch&bots=random")
    page.evaluate(
        """() => {
          window.isSamePage = true;
          const step = () => document.querySelector("#do-step").click();
          document.addEventListener("htmx:afterSwap", () => setTimeout(step), {once: true});
          step();
        }"""
    )
    expect(page.locator(".controls")).to_contain_text("Move 2")
    assert page.evaluate("window.isSamePage")
