"""What the tables for Solo and Bisca tell a player, beyond what every table does."""

import pytest

from tests.games.engine.tables import match_of
from tests.games.tables.pages import page_of
from tests.games.test_play_page import offered
from tests.reading import text_of

pytestmark = pytest.mark.django_db


def table(client, variant, seat, **match):
    return page_of(client, match_of(variant, **match), seat)


def test_solo_offers_a_pass_and_the_higher_suits_and_no_card(client):
    page = table(client, "solo-macao", 2, moves=["request diamonds"])
    assert offered(page) == ["pass", "request hearts", "request spades"]
    assert "bid “solo” in diamonds" in text_of(page)


def test_the_dealer_at_solo_is_told_how_the_deal_went_without_them(client):
    text = text_of(table(client, "solo-macao", 0, moves=["request spades"]))
    assert "You dealt and sat out." in text
    assert "Seat 0 dealt. Seat 1 is the declarer (solo), and plays “solo” in spades." in text


def test_bisca_names_the_card_just_drawn_to_its_holder_alone(client):
    hands = [["KH", "2D", "2S"], ["7H", "3D", "3C"], ["2H", "4D", "4C"], ["3H", "5D", "5C"]]
    start = {"hands": hands, "stock": ["AS", "KS", "QS", "JS"]}
    page = table(client, "bisca-macao", 1, start=start, moves=["KH", "7H", "2H", "3H"])
    assert "Drew the ace of spades" in text_of(page)
    assert "king of spades" not in page.content.decode()


def test_a_score_that_is_not_the_sum_of_its_rows_says_so(client):
    note = "points counted in tricks"
    assert note in text_of(table(client, "solo-macao", 0, moves=["request spades"]))
    assert note not in text_of(table(client, "solo-macao", 1))
