"""The classes under which games are listed."""

import pytest

from games.models import Game, Variant
from sources.models import Region
from tests.editing import add, edit

pytestmark = pytest.mark.django_db


def classes_of(groups):
    return {game.slug: heading for heading, games in groups for game in games}


def test_a_game_is_listed_under_the_family_of_its_public_variants(client):
    described = add(Game, name="Described")
    add(Variant, game=described.key, name="In words")
    edit(Variant, "cassino-foster", status="draft")
    listed = classes_of(client.get("/games/").context["mechanisms"])
    assert [listed[slug] for slug in ("manilha", "conquim", "main-chabut", "gile-alla-greca")] == [
        *("Trick-taking games", "Games of melds", "Banking games", "Vying games")
    ]
    assert (listed["described"], listed["cassino"]) == ("Described, but not played", "Only named")


def test_the_home_page_puts_the_games_of_macao_malaya_and_venice_before_their_kin(client):
    home = client.get("/").context
    first = {game.slug for game in home["games"]}
    assert {"manilha", "daun-tiga-lei", "gile-alla-greca"} <= first
    assert first.isdisjoint(kin := classes_of(home["kin"]))
    assert (kin["whist"], kin["conquian"]) == ("Trick-taking games", "Games of melds")


def test_an_archive_of_other_places_has_its_own_games_first(client):
    for region in ("macao", "malaya", "venice"):
        edit(Region, region, slug=f"once-{region}")
    assert "whist" in {game.slug for game in client.get("/").context["games"]}
