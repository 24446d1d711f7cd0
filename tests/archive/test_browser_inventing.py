"""A game that is made up for this test is entered from nothing and played, with no JavaScript."""

import pytest
from playwright.sync_api import expect

from tests.archive.browsing import check_access, move, sign_in
from tests.archive.conftest import needs_chromium
from tests.archive.test_browser_desk import follow, press

pytestmark = [pytest.mark.standalone, needs_chromium]

PIPS = ("Ace", "Two", "Three", "Four", "Five", "Six")
#: What is typed, or ticked, under each label. A table has one of these for each row.
SEVENS = {
    "players": [{"Fewest": 2, "Most": 3}],
    "pack": [{"French": True}],
    "removed-ranks": [dict.fromkeys(("Seven", "Eight", "Nine", "Ten", "Jack", "Queen"), True)],
    "hand-size": [{"Number": 3}],
    "table-cards": [{"Number": 4}],
    "first-turn": [{"after the dealer": True}],
    "hand-refill": [{"when all have been played out": True}],
    "capture-by": [{"make a set total": True}],
    "capture-total": [{"Number": 7}],
    "capture-values": [{rank: value for value, rank in enumerate(PIPS, 1)}],
    "must-capture": [{"while any in the hand can take": True}],
    "capture-limit": [{"one match or one sum": True}],
    "last-cards": [{"the last player": True}],
    "capture-points": [
        {"short name": "Hearts", "What scores": "Each card taken", "Among": "One suit"}
        | {"Suit": "Hearts", "Points": 1, "The points are": "Counted with the other points"},
        {"short name": "Black king", "What scores": "Each card taken", "Among": "Some cards"}
        | {"King of spades": True, "Points": 5, "The points are": "Counted with the other points"},
    ],
    "deal-score": [{"all the points it counted": True}],
    "local-names": [
        {"What is named": "Laying a card down without taking any", "word for it": "drift"}
    ],
}
PLAYS = ("button.pile", ".plays button", ".own button.legal")


def give(page, answer):
    for summary in page.locator(".row > details:not([open]) > summary").all()[::-1]:
        summary.click()
    for label, value in answer.items():
        field = page.locator(".control").get_by_label(label).first
        if value is True:
            field.check()
        elif field.locator("option").count():
            field.select_option(label=value)
        else:
            field.fill(str(value))
    press(page, "Save")


def test_a_curator_enters_a_game_from_no_other_variant_and_plays_it(browser, site, page):
    plain = browser.new_page(base_url=site, java_script_enabled=False)
    sign_in(plain, "cu")
    follow(plain, "New variant")
    plain.locator("[href='?engine=fishing']").click()
    plain.get_by_label("Name of the variant").fill("Sevens of the test")
    plain.get_by_label("Game", exact=True).fill("Made-up sevens")
    plain.get_by_label("Add it as a new game").check()
    plain.get_by_label("The plain table").check()
    press(plain, "Start the draft")
    workbench = plain.url

    follow(plain, "Answer the open questions in turn")
    unanswered = {slug: list(answers) for slug, answers in SEVENS.items()}
    while plain.url != workbench:
        if answers := unanswered[plain.url.split("/")[-2]]:
            give(plain, answers.pop(0))
        else:
            follow(plain, "No more rows")
    assert not any(unanswered.values())
    expect(plain.locator(".progress")).to_contain_text("It can be played.")

    plain.goto(f"{workbench}play/?seed=1&players=2&bots=random")
    expect(plain.locator(".own button")).to_have_count(3)
    while not plain.locator(".score tbody td").count():
        move(plain, next(found.first for found in map(plain.locator, PLAYS) if found.count()))
    # Seven hearts are left in the pack, and the king of spades is worth five.
    assert sum(map(int, plain.locator(".score tbody td").all_inner_texts())) == 7 + 5
    expect(plain.locator(".log")).to_contain_text("drift")
    plain.close()

    sign_in(page, "cu")
    for path in ("", "questions/capture-points/", "questions/removed-cards/"):
        page.goto(workbench + path)
        check_access(page)
