"""Italian faces and names go with the pack that a variant adopts."""

import re

import pytest
from django.template import Context, Template
from django.template.loader import render_to_string

from games.engine.core.notation import CARDS_BY_CODE
from games.models import Claim
from tests.editing import edit

ITALIAN_SUITS = {"S": "swords", "H": "cups", "D": "coins", "C": "batons"}


def drawn(code, pack=None):
    tag = "{% card code pack %}" if pack else "{% card code %}"
    return Template("{% load cards %}" + tag).render(Context({"code": code, "pack": pack}))


def names_on(page):
    return re.findall(r'<svg class="card [^>]*aria-label="([^"]+)"', page.content.decode())


def test_a_card_is_french_unless_the_pack_is_the_trevigiane():
    assert 'aria-label="queen of hearts"' in drawn("QH")
    assert drawn("QH", "french") == drawn("QH")
    assert 'aria-label="cavallo of cups"' in drawn("QH", "trevigiane")


def test_every_italian_card_has_its_number_of_signs_or_its_court():
    defined = set(re.findall(r'id="([\w-]+)"', render_to_string("games/parts/signs.html")))
    for rank, suit in CARDS_BY_CODE:
        signs = re.findall(r'href="#([\w-]+)"', drawn(rank + suit, "trevigiane"))
        court = {"J": "fante", "Q": "cavallo", "K": "re"}.get(rank)
        number = 2 if court else "A23456789T".index(rank) + 1
        assert signs == [court] * bool(court) + [ITALIAN_SUITS[suit]] * number
        assert set(signs) <= defined


@pytest.mark.django_db
def test_gile_s_table_and_log_use_no_french_name(client):
    page = client.get("/variants/gile-venice/play/?seed=7&seat=all")
    assert len(names_on(page)) == 4 * 3 + 1
    french = r"\b(of (spades|hearts|diamonds|clubs)|(jack|queen|king|ace) of)\b"
    assert not re.search(french, page.content.decode())


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/variants/gile-venice/", "/examples/gile-venice-vada-of-ten/"])
def test_examples_are_drawn_from_the_pack_that_is_adopted(client, path):
    assert "cavallo of coins" in names_on(client.get(path))
    edit(Claim, "gile-venice-pack", value="french")
    assert "queen of diamonds" in names_on(client.get(path))
