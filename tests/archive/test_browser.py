"""The site in Chromium."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.archive.browsing import move, play_a_deal_of_manilha, violations
from tests.archive.conftest import PASSWORD, needs_chromium
from tests.games.engine.tables import VARIANTS, engine_of
from tests.running import serving
from tests.settings import RELATIVES

pytestmark = [pytest.mark.standalone, needs_chromium]


def test_a_visitor_browses_to_a_variant_follows_a_citation_and_plays_a_deal(page):
    page.goto("/")
    page.get_by_role("link", name="Variants", exact=True).click()
    page.get_by_role("link", name="Manilha in Macao", exact=True).click()
    page.locator("#manilha-macao-lead summary").click()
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


def test_search_suggests_as_one_types_and_a_suggestion_is_reached_by_keyboard(page):
    page.goto("/games/")
    page.get_by_role("searchbox").press_sequentially("lekoh")
    expect(page.locator("#suggestions a").first).to_contain_text("lĕkoh")
    page.wait_for_load_state("networkidle")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("lĕkoh")


def test_a_term_in_a_rule_shows_its_meaning_in_place(page):
    page.goto("/variants/daun-tiga-perak/")
    term = page.locator(".term", has_text="podul").first
    term.focus()
    assert "stake" in term.evaluate("term => getComputedStyle(term, '::after').content")


def test_a_link_to_a_guess_that_is_not_adopted_opens_the_note_that_holds_it(page):
    page.goto("/variants/manilha-macao/")
    guess = page.locator(".note .rival", has_text="the best in the trick so far")
    expect(guess).to_be_hidden()
    page.goto(f"/variants/manilha-macao/#{guess.get_attribute('id')}")
    expect(guess).to_be_in_viewport()


def test_a_reader_picks_a_style_for_a_citation_without_leaving_the_page(page):
    page.goto("/terms/kuda/")
    page.get_by_text("Cite this").click()
    page.get_by_role("button", name="APA").click()
    expect(page.locator(".reference")).to_contain_text("(Version 1)")
    assert page.url.endswith("/terms/kuda/")


@pytest.mark.browser
@pytest.mark.whole_corpus
def test_every_rule_sheet_prints_on_one_leaf(browser, shipped, tmp_path):
    shutil.copy(shipped(), tmp_path)
    with serving(tmp_path) as site, browser.new_page(base_url=site) as page:
        for variant in VARIANTS:
            page.goto(f"/variants/{variant}/sheet/")
            for paper in ("A4", "Letter"):
                sides = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
                assert sides in (1, 2), (variant, paper)


#: In points, of each piece of text on a rule sheet. The index of a card is scaled with the card.
TYPE_SIZES = """[...document.querySelectorAll(".sheet *")]
    .filter(each => [...each.childNodes].some(node => node.nodeType == 3 && node.data.trim()))
    .map(each => 0.75 * parseFloat(getComputedStyle(each).fontSize) * (each.getCTM?.().a ?? 1))"""


def test_a_rule_sheet_is_printed_by_its_button_in_type_of_ten_points_or_more(page):
    page.goto("/variants/gile-venice/sheet/")
    page.evaluate("() => { window.print = () => { window.wasPrinted = true } }")
    button = page.get_by_role("button", name="Print")
    button.click()
    assert page.evaluate("window.wasPrinted")
    page.emulate_media(media="print")
    expect(button).to_be_hidden()
    assert round(min(page.evaluate(TYPE_SIZES)), 2) >= 10


#: One of each kind of page.
PAGES = """/ /research/ /contribute/ /variants/?region=malaya&to=1910
    /method/ /games/ /games/hombre/ /variants/?region=malaya&question=hand-size
    /variants/sakopong-selangor/apparatus/
    /variants/sakopong-selangor/ /variants/trup-malaya/sheet/ /terms/kuda/?version=1
    /compare/ /compare/?variant=manilha-macao&variant=bisca-macao&variant=solo-macao
    /parameters/ /parameters/hand-ranking/ /claims/manilha-macao-deal-score/
    /examples/gile-venice-gilon-of-aces/ /questions/ /terms/?letter=k /terms/kuda/ /terms/kuda/cite/
    /suit-names/ /rank-names/ /suit-names/payong/ /packs/cheki/ /map/ /map/?show=routes /timeline/
    /events/viterbo-1379-amaro/ /links/ /sources/ /sources/winstedt-1906/ /sources/skeat-1900/read/
    /passages/skeat-cards/ /informants/barbara-de-jesus/ /people/w-w-skeat/ /regions/perak/
    /languages/macanese/ /search/?q=three+aces /nowhere/ /demonstrations/
    /demonstrations/chabut-31-masok-daun/ /games/manilha/calculator/?card=9H
    /lab/odds/conquim/ /lab/ /lab/new/?variant=rami-macao /lab/choices/?variant=gile-venice
    /admin/login/ /lab/checks/asilo-deal/
    /lab/quick/?variant=manilha-macao&against=manila-malacca&count=10
    /variants/gile-venice/play/?demonstration=gile-venice-a-first-lesson
    /variants/manilha-macao/play/?seed=1&seat=all /variants/daun-tiga-perak/play/?seed=1&players=17
    /variants/rami-macao/play/?seed=1&players=8""".split()  # noqa: SIM905
FLAT_CHARTS = """[...document.querySelectorAll("main svg:not(.signs)")].some(
    svg => svg.getBoundingClientRect().width && !svg.getBoundingClientRect().height)"""
TABLES = {
    engine_of(variant): f"/variants/{variant}/play/?seed=2&seat=1&bots=random"
    for variant in VARIANTS
    if variant not in RELATIVES
}


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
def test_pages_fit_their_width_and_have_no_serious_fault_of_access(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 900})
    page.emulate_media(color_scheme=scheme)
    faults = []
    for path in [*PAGES, *TABLES.values()]:
        assert page.goto(path).ok or path == "/nowhere/", path
        if page.evaluate("document.documentElement.scrollWidth") > width:
            faults.append((path, "too wide"))
        if page.evaluate(FLAT_CHARTS):
            faults.append((path, "a chart has no height"))
        found = violations(page)
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        faults += [(path, v["id"], v["nodes"][0]["html"][:80]) for v in serious]
    assert faults == []


def test_an_editor_adopts_a_rival_in_the_admin_and_the_next_deal_holds_60(page):
    def choose(field, words):
        page.locator(f".field-{field} .select2-selection").click()
        page.locator(".select2-dropdown .select2-search__field").fill(words)
        page.get_by_role("option", name=words, exact=True).click()

    page.goto("/admin/games/claim/add/")
    page.get_by_label("Username").fill("ed")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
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
