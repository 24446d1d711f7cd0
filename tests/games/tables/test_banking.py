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


@pytest.mark.whole_corpus
def test_the_prompt_names_the_split_hand_that_is_in_play(client):
    start = {"hands": [["KS", "8S"], ["9H", "9D"]], "stock": ["KH", "5D"]}
    moves = ["bet 2", "decline", "split", "stand"]
    page = page_of(client, match_of("vingt-un-hoffmann", players=2, start=start, moves=moves), 1)
    assert "You have 14 in hand 2." in prompt_of(page)
    assert "stake 2 on each" in " ".join(text_of(page).split())


@pytest.mark.parametrize(
    ("moves", "seat", "asked", "controls"),
    [
        ("", 0, "How much will you put in the bank?", ["bid"]),
        ("bid 4", 1, "against the whole bank of 4?", ["go-bank", "decline"]),
        ("bid 4,go-bank", 0, "Will you hold the bank, at 8?", ["decline", "retire"]),
        ("bid 4,go-bank,retire", 1, "Will you hold the bank, at 8?", ["accept", "decline"]),
        ("bid 4,decline", 1, "Lay your stake", ["bet"]),
    ],
)
@pytest.mark.whole_corpus
def test_each_question_about_the_bank_has_its_controls(client, moves, seat, asked, controls):
    start, made = {"hands": [["KS", "9S"], ["KH", "7H"]]}, moves.split(",") if moves else []
    page = page_of(
        client, match_of("chemin-de-fer-hoffmann", players=2, start=start, moves=made), seat
    )
    assert asked in prompt_of(page)
    assert re.findall(r'name="move" value="([^"]+)"', page.content.decode()) == controls
