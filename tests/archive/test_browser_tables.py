"""A deal of every engine in Chromium, played through the controls of its own table."""

import json
import math
from itertools import pairwise
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from games.engine.match import Match
from games.engine.record import GameRecord
from games.engine.registry import ENGINES
from tests.archive.conftest import needs_chromium

pytestmark = [pytest.mark.standalone, needs_chromium]

A_CARD = ".own button.legal"
THE_STOCK = "button.pile[value=draw]"
MOST_TURNS = 40
#: By chance alone a drawing game runs to its limit on turns, so seat 0 is dealt a near win.
NEAR_WINS = {
    "conquim-macao": ("KS KH KD KC QS QH 2C", ["QD"]),
    "conquian-foster": ("2C 3C 4C 5C 7S 7D 7H 6S 6D 6H", ["KH", "AC"]),
    "rami-macao": ("AS 2S 3S 4S 7H 7D 7C JD QD 9C", ["KD"]),
}


def call(words):
    return f'.seat .call:has-text("{words}")'


#: For each engine: a variant, its players, the controls to choose in order of preference,
#: and the moves that the deal must then have had from the visitor.
DEALS = {
    "fishing": (
        "cassino-foster",
        4,
        ["button.pile", ".plays button", A_CARD],
        ["take with", "add"],
    ),
    "tricks": ("hearts-foster", 5, [A_CARD], []),
    "manilha": ("bisca-macao", 4, [A_CARD], []),
    "solo": ("solo-macao", 4, [".trump-sign:has(.spades)", A_CARD], ["request spades"]),
    "hombre": (
        "hombre-iberia",
        3,
        [call("without taking in"), ".trump-sign:has(.hearts)", THE_STOCK, A_CARD],
        ["stand", "trump H"],
    ),
    "conquim": ("conquim-macao", 4, [THE_STOCK, A_CARD], ["draw", "discard"]),
    "rami": ("rami-macao", 2, ["button.outlined", THE_STOCK, A_CARD], ["draw", "meld", "discard"]),
    "melds": (
        "conquian-foster",
        2,
        ["button.outlined", "button.pile[value=pass]", THE_STOCK, A_CARD],
        ["meld"],
    ),
    "daun-tiga": (
        "daun-tiga-perak",
        17,
        [call("Lay both"), call("Show it"), call("Throw")],
        ["stake 1 1"],
    ),
    "chabut": ("chabut-31", 9, [THE_STOCK, call("Stand"), call("Show")], ["draw"]),
    "banking": ("vingt-et-un-foster", 4, [call("Lay it"), THE_STOCK, call("Stand")], ["bet 1"]),
    "trup": ("trup-malaya", 4, [call("(kiler)"), A_CARD], []),
    "sakopong": ("sakopong-selangor", 2, [A_CARD], []),
    "gile": ("gile-venice", 4, [call("On my hand: vada"), ".seat .call:visible"], ["play"]),
    "vying": ("brag-foster", 5, [call("See"), ".seat .call:visible"], ["see"]),
}


def sit(page, variant, players, seat=1):
    record = {"seed": 2, "players": players}
    if variant in NEAR_WINS:
        (hand, stock), seat = NEAR_WINS[variant], 0
        record["start"] = {"hands": [hand.split(), *[None] * (players - 1)], "stock": stock}
    query = urlencode({"record": json.dumps(record), "seat": seat})
    page.goto(f"/variants/{variant}/play/?{query}&bots=random")
    return seat


def record_in(page):
    return page.locator("[name=record]").first


def match_in(page):
    return Match(GameRecord.from_json(json.loads(record_in(page).input_value())))


def moves_in(page):
    return json.loads(record_in(page).input_value())["moves"]


def make_move(page, act):
    """Returns the move that the table recorded for the act."""
    before, made = record_in(page).input_value(), len(moves_in(page))
    act()
    page.wait_for_function(
        "was => (document.querySelector('[name=record]')?.value ?? was) != was",
        arg=before,
    )
    return moves_in(page)[made]


@pytest.mark.parametrize("engine", ENGINES)
def test_a_visitor_plays_a_deal_through_the_table_s_own_controls(page, engine):
    variant, players, controls, wanted = DEALS[engine]
    sit(page, variant, players)
    made = []
    while not match_in(page).state.deals:
        assert len(made) < MOST_TURNS
        control = next(found.first for found in map(page.locator, controls) if found.count())
        made.append(make_move(page, control.click))
    assert made
    assert match_in(page).engine.name == engine
    assert [move for move in wanted if not any(each.startswith(move) for each in made)] == []


@pytest.mark.parametrize(
    ("variant", "players", "way"),
    [
        *(("daun-tiga-perak", players, "right") for players in (3, 10, 17)),
        ("chabut-31", 9, "right"),
        ("rami-macao", 8, "right"),
        ("trup-malaya", 4, "right"),
        ("hombre-iberia", 3, "left"),
    ],
)
def test_seats_go_round_from_the_foot_and_do_not_overlap(page, variant, players, way):
    viewer = sit(page, variant, players)
    for width in (1280, 390):
        page.set_viewport_size({"width": width, "height": 900})
        boxes = page.evaluate(
            """seats => seats.map(seat => document
                .querySelector(`.seat[aria-label="Seat ${seat}"]`).getBoundingClientRect())""",
            [*range(viewer, players), *range(viewer)],
        )
        centres = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
        x, y = centres[0][0], (centres[0][1] + min(y for _, y in centres)) / 2
        sign = 1 if way == "right" else -1
        angles = [math.atan2(sign * (at[0] - x), at[1] - y) % math.tau for at in centres[1:]]
        assert all(one < other for one, other in pairwise(angles))
        assert centres[0][1] > y
        for at, one in enumerate(boxes):
            assert 0 <= one["left"] < one["right"] <= width
            for other in boxes[:at]:
                across = min(one["right"], other["right"]) - max(one["left"], other["left"])
                down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
                assert min(across, down) <= 0


def test_after_a_move_the_keyboard_goes_from_the_prompt_to_the_hand(page):
    sit(page, "conquim-macao", 4)
    assert make_move(page, lambda: page.locator(THE_STOCK).press("Enter")) == "draw"
    expect(page.get_by_role("status")).to_be_focused()
    for _ in range(page.locator("#prompt a").count() + 1):
        page.keyboard.press("Tab")
    expect(page.locator(A_CARD).first).to_be_focused()
    assert make_move(page, lambda: page.keyboard.press("Enter")).startswith("discard")


def test_a_heap_grows_as_it_is_chosen_and_is_laid_without_javascript(browser, site):
    with browser.new_context(base_url=site, java_script_enabled=False) as context:
        page = context.new_page()
        sit(page, "daun-tiga-perak", 2)
        page.get_by_label("Ekor").select_option("4")
        expect(page.locator(".laying", has_text="Ekor").locator(".heap i:visible")).to_have_count(4)
        page.get_by_role("button", name="Lay both").click()
        expect(page.locator(".foot .stakes .heap i")).to_have_count(5)
        assert moves_in(page)[0] == "stake 1 4"


def test_a_wager_at_gile_is_typed_and_a_resto_takes_two_steps(page):
    sit(page, "gile-venice", 4, seat="all")
    for words in ("Play it", "Claim the piccolo", "un altro"):
        make_move(page, page.locator(call(words)).click)
    expect(page.locator(call("Resto on my hand"))).to_be_hidden()
    page.get_by_text("Bet the rest of the game").click()
    expect(page.locator(call("Resto on my hand"))).to_be_visible()
    page.get_by_label("Points, 1 to").fill("13")
    assert make_move(page, page.locator(call("On an exchange: baratto")).click) == "baratto 13"
