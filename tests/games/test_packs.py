import pytest

from games.engine.core.questions.common import FACES
from games.models import Game
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db


def test_cheki_is_a_game_with_a_pack_and_no_variant(client):
    page = client.get("/games/main-cheki/")
    assert "No rules are recorded" in text_of(page)
    assert "/packs/cheki/" in links_of(page)
    assert not Game.objects.get(slug="main-cheki").variants.exists()


def test_winstedt_s_cheki_list_has_thirty_cards_in_nine_groups_and_two_other_names(client):
    cards = client.get("/api/v1/packs/cheki/").json()["cards"]
    assert len({card["name"] for card in cards}) == 30
    assert len({card["group"] for card in cards}) == 9
    assert [card["other_name"] for card in cards if card["other_name"]] == ["peh tali", "ji burong"]


@pytest.mark.parametrize(("pack", "outright"), [("cheki", 10), ("cheki-selangor", 6)])
def test_no_two_names_of_a_list_are_matched_outright_with_one_card(client, pack, outright):
    known = [c["name"] for c in client.get("/api/v1/packs/cheki-60/").json()["playing_cards"]]
    cards = client.get(f"/api/v1/packs/{pack}/").json()["cards"]
    matched = [card["identified_as"].removeprefix("The ").partition(",")[0] for card in cards]
    matched = [name for name in matched if name in known]
    assert len(matched) == len(set(matched)) == outright


def test_a_list_of_names_shows_which_are_matched_and_which_are_not(client):
    words = text_of(client.get("/packs/cheki-selangor/"))
    assert "iyu kuching White Flower, which has this name in Clifford." in words
    assert "gapet rintek Not known." in words


def test_a_pack_that_can_be_played_has_as_many_cards_as_its_source_says(client):
    packs = [each for each in client.get("/api/v1/packs/").json()["results"] if each["suits"]]
    assert {each["faces"] for each in packs} == set(FACES)
    for pack in packs:
        assert len(pack["playing_cards"]) * pack["copies"] == pack["size"]


def test_the_cheki_pack_has_three_suits_and_three_honours_and_the_lists_of_names_have_none(client):
    pack = client.get("/api/v1/packs/cheki-60/").json()
    assert (pack["suits"], pack["ranks"], pack["extra_cards"]) == ("SHD", "A23456789", 3)
    assert pack["playing_cards"][-1] == {"code": "X3", "name": "Red Flower"}
    listed = client.get("/api/v1/packs/cheki/").json()
    assert listed["playing_cards"] == []


def test_a_pack_s_page_draws_each_of_its_cards(client):
    page = client.get("/packs/german-32/")
    assert page.text.count('<svg class="card ') == 32
    assert "daus, seven, eight, nine, ten, unter, ober, king" in text_of(page)
    assert '<svg class="card ' not in client.get("/packs/tarot/").text
