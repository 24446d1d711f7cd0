"""A curator's and a fieldworker's whole way through the desk, in Chromium. All in it is made up."""

import pytest
from playwright.sync_api import expect

from tests.archive.browsing import check_access, play_a_deal_of_manilha, sign_in
from tests.archive.conftest import needs_chromium
from tests.files.samples import wav

pytestmark = [pytest.mark.standalone, needs_chromium]

REFERENCE = "@book{a, title={A practice rule book}, author={{The Practice Club}}, year={2001}}"
PLAY = """async (player) => {
  player.muted = true;
  await player.play();
  const started = player.currentTime;
  await new Promise((done) => player.addEventListener("pause", done));
  return [started, player.currentTime, player.currentSrc];
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def cite_from(page, words):
    page.get_by_label("Find it by author").fill(words)
    expect(page.locator("#sources button")).to_have_count(1)
    page.locator("#sources button").click()


def test_a_curator_imports_copies_changes_and_cites_an_editor_accepts_and_a_visitor_plays(page):
    sign_in(page, "cu")
    check_access(page)
    follow(page, "Import references")
    page.get_by_label("Or paste the text").fill(REFERENCE)
    press(page, "Preview")
    press(page, "Import")
    expect(page.get_by_role("status")).to_contain_text("1 new")

    page.goto("/variants/manilha-macao/")
    follow(page, "Start a variant from this one")
    page.get_by_label("Name of the variant").fill("Practice Manilha")
    press(page, "Start the draft")
    page.locator("#rule_trick-bonus").get_by_role("link", name="Change").click()
    page.get_by_label("Number").fill("2")
    press(page, "Save and cite a source")
    cite_from(page, "practice rule")
    page.get_by_label("Locator").fill("p. 3")
    page.get_by_label("What it says").fill("A trick is worth two.")
    page.locator("[name=attest]").check()
    press(page, "Add the citation")
    press(page, "Send for review")
    assert page.context.request.get("/api/v1/variants/practice-manilha/").status == 404

    sign_in(page, "ed")
    follow(page, "Queue")
    waiting = page.locator(".proposal h2", has_not_text="Query on")
    expect(waiting).to_have_text("Publish the variant “Practice Manilha”")
    check_access(page)
    press(page, "Accept")
    for path in ("worklist/", "history/", "records/sources.region/perak/merge/?into=malacca"):
        page.goto(f"/desk/{path}")
        check_access(page)

    page.context.clear_cookies()
    page.goto("/variants/practice-manilha/")
    expect(page.locator(".claim", has=page.locator(".basis.attested"))).to_contain_text("p. 3")
    page.goto("/variants/practice-manilha/play/?seed=1&bots=random")
    # Sixty points in the cards, and twelve tricks at two each.
    assert sum(play_a_deal_of_manilha(page)) == 60 + 12 * 2


def test_a_moment_of_an_interview_is_cited_played_and_gone_once_consent_is_withdrawn(page):
    sign_in(page, "ed")
    follow(page, "Enter an interview")
    page.get_by_label("Date", exact=True).fill("2020-03-04")
    page.get_by_label("Place", exact=True).select_option(label="Macao")
    person = page.locator(".participant").first
    person.get_by_label("Real name").fill("Oculto Tester")
    person.get_by_label("Under a pseudonym").check()
    person.get_by_label("Pseudonym", exact=True).fill("Player T")
    for use in ("their words may be shown", "their voice may be heard"):
        person.get_by_label(use).check()
    person.get_by_label("Consent given on").fill("2020-03-04")
    sound = {"name": "oculto-tester.wav", "mimeType": "audio/wav", "buffer": wav(seconds=6)}
    page.get_by_label("Recording", exact=True).set_input_files(sound)
    page.get_by_label("Visitors may play it").check()
    check_access(page)
    press(page, "Save and publish")
    interview = page.url
    check_access(page)

    page.goto(rule := "/claims/bisca-macao-lead/")
    page.get_by_role("link", name="Add citation").first.click()
    cite_from(page, "interview macao 2020")
    page.get_by_label("moment of a recording").check()
    page.get_by_label("Start", exact=True).fill("0:03")
    page.get_by_label("End", exact=True).fill("0:04")
    page.get_by_label("What it says").fill("Who leads.")
    page.get_by_label("Player T").check()
    press(page, "Add the citation")

    page.context.clear_cookies()
    page.goto(rule)
    cited = page.locator(".citations li", has_text="Player T")
    assert "tester" not in page.content().lower()
    started, stopped, address = cited.locator("audio").evaluate(PLAY)
    assert (round(started), round(stopped), address.endswith("/clip.m4a")) == (0, 1, True)

    sign_in(page, "cu")
    page.goto(interview)
    follow(page, "Player T")
    check_access(page)
    press(page, "Withdraw all consent")
    page.context.clear_cookies()
    page.goto(rule)
    expect(page.locator("audio")).to_have_count(0)
    assert "Player T" not in page.content()
    assert page.evaluate("address => fetch(address).then(reply => reply.status)", address) == 404
