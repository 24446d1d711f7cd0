import pytest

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
