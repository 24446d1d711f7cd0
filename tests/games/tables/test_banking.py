import re

import pytest

from tests.games.engine.tables import match_of
from tests.games.tables.pages import page_of, part_of, prompt_of
from tests.reading import text_of

pytestmark = pytest.mark.django_db


def deal(hand, moves=()):
    return match_of("chabut-21", players=2, start={"hands": [["KS", "9S"], hand]}, moves=moves)


def test_the_prompt_gives_the_total_and_the_choice(client):
    prompt = prompt_of(page_of(client, deal(["5H", "7H"]), 1))
    assert "You have 12. Draw another card, or stand?" in prompt


@pytest.mark.parametrize(("first", "fined"), [(["show"], True), ([], False)])
def test_sums_that_include_a_penalty_say_so(client, first, fined):
    page = page_of(client, deal(["5H", "7H"], [*first, "pass", "pass"]))
    assert ("include the penalty" in text_of(page)) is fined


def vingt_et_un(moves, changes=None):
    start = {"hands": [["9C", "7D"], ["AS", "KH"], ["2H", "3H"]], "stock": ["4S"]}
    return match_of("vingt-et-un-foster", changes, players=3, start=start, moves=moves)


def test_a_natural_is_announced_and_a_drawn_card_lies_beside_two_backs(client):
    page = page_of(client, vingt_et_un(["bet 1", "bet 1", "draw", "stand"]), 0)
    assert "at once: 21, natural" in text_of(page)
    seat = part_of(page, 'aria-label="Seat 2"', "stands")
    assert "2 cards face down" in seat
    assert "four of spades" in page.content.decode()
    assert "two of hearts" not in page.content.decode()


def test_the_stakes_are_asked_for_in_the_variant_s_own_words(client):
    perak, foster = (
        page_of(client, match_of("daun-tiga-perak"), 1),
        page_of(client, vingt_et_un([]), 1),
    )
    assert all(word in text_of(perak) for word in ("Kapala", "Ekor", "Podul"))
    assert b'value="podul"' in perak.content
    assert b'value="bet"' in foster.content
    assert b'value="stake"' not in foster.content


@pytest.mark.parametrize(
    ("changes", "moves", "seat", "offered"),
    [
        ({"next-dealer": "by-auction", "bank-bid-limit": 3}, [], 1, ["bid", "decline"]),
        (
            {"stakes-placed": "after-first-card", "dealer-doubles": "may-be-refused"},
            ["bet 1", "bet 1", "double"],
            1,
            ["accept", "decline"],
        ),
    ],
)
def test_every_kind_of_move_has_a_control(client, changes, moves, seat, offered):
    page = page_of(client, vingt_et_un(moves, changes), seat).content.decode()
    assert re.findall(r'name="move" value="(\w+)"', page) == offered
