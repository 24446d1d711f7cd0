"""Faces and names go with the pack that a variant adopts."""

import re

import pytest
from django.template import Context, Template
from django.template.loader import render_to_string

from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions.common import FACES
from games.models import Claim
from tests.editing import edit

ITALIAN_SUITS = {"S": "swords", "H": "cups", "D": "coins", "C": "batons"}


def drawn(code, faces=None):
    return Template("{% load cards %}{% card code %}").render(
        Context({"code": code, "faces": faces})
    )


def signs_on(code, faces):
    return re.findall(r'href="#([\w-]+)"', drawn(code, faces))


def names_on(page):
    return re.findall(r'<svg class="card [^>]*aria-label="([^"]+)"', page.content.decode())


@pytest.mark.parametrize(
    ("faces", "code", "name"),
    [
        (None, "QH", "queen of hearts"),
        ("french", "X1", "joker"),
        ("italian", "QH", "cavallo of cups"),
        ("spanish", "JC", "sota of batons"),
        ("portuguese", "QS", "knight of swords"),
        ("german", "AC", "daus of acorns"),
        ("german", "QD", "ober of bells"),
        ("cheki", "AD", "one of coins"),
        ("cheki", "X2", "White Flower"),
    ],
)
def test_a_card_is_named_in_its_pattern(faces, code, name):
    assert f'aria-label="{name}"' in drawn(code, faces)


@pytest.mark.parametrize("faces", FACES)
def test_any_card_can_be_drawn_in_any_pattern_and_no_two_look_or_sound_alike(faces):
    defined = set(re.findall(r'id="([\w-]+)"', render_to_string("games/parts/signs.html")))
    cards = [drawn(code, faces) for code in CARDS_BY_CODE]
    assert {sign for code in CARDS_BY_CODE for sign in signs_on(code, faces)} <= defined
    assert len({re.search('aria-label="[^"]+"', each)[0] for each in cards}) == len(cards)
    assert len({re.sub('aria-label="[^"]+"', "", each) for each in cards}) == len(cards)


@pytest.mark.parametrize("faces", ["italian", "spanish", "portuguese", "german", "cheki"])
def test_a_numbered_card_has_so_many_signs(faces):
    for number, rank in enumerate("23456789T", 2):
        signs = signs_on(rank + "H", faces)
        assert signs == signs[:1] * number


def test_an_italian_court_has_its_figure_and_its_suit():
    for rank, court in {"J": "fante", "Q": "cavallo", "K": "re"}.items():
        for suit, sign in ITALIAN_SUITS.items():
            assert signs_on(rank + suit, "italian") == [court, sign, sign]


def test_three_cheki_cards_have_a_red_stamp_and_each_portuguese_ace_a_dragon():
    assert [code for code in CARDS_BY_CODE if "stamp" in signs_on(code, "cheki")] == [
        "9S",
        "X1",
        "X3",
    ]
    dragons = [code for code in CARDS_BY_CODE if "dragon" in signs_on(code, "portuguese")]
    assert dragons == ["AS", "AH", "AD", "AC"]


@pytest.mark.django_db
def test_the_table_the_log_and_the_hint_follow_a_change_of_pack(client):
    edit(Claim, "cassino-foster-pack", value="spanish-48")
    edit(Claim, "cassino-foster-points-big-cassino", adopted=False)
    page = client.get("/variants/cassino-foster/play/?seed=7&players=2&seat=all&do=hint")
    assert len(names_on(page)) >= 12
    assert "The search bot would choose" in page.text
    said = re.findall(
        r"the \w+ of (spades|hearts|diamonds|clubs)", page.text.split("Rules to keep")[0]
    )
    assert not said
    assert all(re.search("swords|cups|coins|batons", name) for name in names_on(page))


@pytest.mark.django_db
def test_gile_s_table_and_log_use_no_french_name(client):
    page = client.get("/variants/gile-venice/play/?seed=7&seat=all")
    assert len(names_on(page)) == 4 * 3 + 1
    french = r"\b(of (spades|hearts|diamonds|clubs)|(jack|queen|king|ace) of)\b"
    assert not re.search(french, page.text)


@pytest.mark.django_db
@pytest.mark.parametrize(
    "path", ["/variants/gile-venice/apparatus/", "/examples/gile-venice-vada-of-ten/"]
)
def test_examples_are_drawn_from_the_pack_that_is_adopted(client, path):
    assert "cavallo of coins" in names_on(client.get(path))
    edit(Claim, "gile-venice-pack", value="french")
    assert "queen of diamonds" in names_on(client.get(path))
