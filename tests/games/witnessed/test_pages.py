"""What a reader sees of a witnessed game."""

import html
import re

import pytest

from games.models import Claim, Variant, WitnessedGame
from sources.models import ConsentRecord, Informant, Passage
from tests.editing import add, edit, rival
from tests.games.witnessed.noting import notes, witnessed
from tests.reading import links_of, markup_of, text_of

pytestmark = pytest.mark.django_db


def page_of(client, game):
    response = client.get(game.get_absolute_url())
    assert response.status_code == 200
    return response


def link_named(response, words):
    found = re.search(rf'href="([^"]+)">{words}</a>', markup_of(response))
    return found and html.unescape(found[1])


def test_a_departure_shows_the_move_the_seat_and_the_claim_with_its_citation(client):
    page = page_of(client, witnessed())
    said = text_of(page)
    assert "Move 2 departs from the claims. Seat 1’s move was: the four of hearts." in said
    assert f"{Claim.objects.get(key='manilha-macao-must-cover').statement} inferred" in said
    assert "/passages/amaro-manilha-follow/" in links_of(page)
    assert "rival claim" not in said


@pytest.mark.slow
def test_the_verdict_follows_the_claims_as_they_stand(client):
    game = witnessed()
    free = add(Claim, **rival(parameter="must-cover", value=False))
    said = text_of(page_of(client, game))
    assert "need not play higher. It is a rival reading of this variant. editorial All" in said
    edit(Claim, free.key, adopted=True)
    assert "The claims allow all 2 moves." in text_of(page_of(client, game))


def test_a_draft_rival_is_not_shown_to_a_visitor(client):
    add(Claim, **rival(parameter="must-cover", value=False, status="draft"))
    assert "rival reading" not in text_of(page_of(client, witnessed()))


def test_a_deal_that_departs_is_kept_and_the_size_that_fits_is_named(client):
    game = witnessed(hands="KH 2H 3H 2S 3S 4S", moves="KH")
    said = text_of(page_of(client, game))
    assert "The deal departs from the claims. Seat 0 was dealt 6 cards" in said
    assert "Cards in a hand: 6. The engine can play this, but no claim gives it." in said


def test_only_cards_that_were_seen_are_drawn_and_the_table_is_not_offered(client):
    page = page_of(client, witnessed(hands="Seat 1: 9H ? ...", moves="KH 9H 2H 2C"))
    drawn = re.findall(r'<svg class="card[^>]+aria-label="([^"]+)"', page.text)
    assert drawn == ["nine of hearts", "two of spades"]
    assert "Of the 4 moves replayed, 3 are allowed whatever" in text_of(page)
    assert "at the table" not in text_of(page)


@pytest.mark.parametrize(
    ("noted", "last"),
    [
        ({"moves": "KH 9H"}, "Seat 1 plays the nine of hearts."),
        (
            {"variant": "chabut-31", "players": 2, "hands": "2S 3S\n2H 3H", "turned": ""}
            | {"stock": "4C 5C ? 6C", "moves": "draw"},
            "Seat 1 draws the four of clubs from the bottom, and counts 9.",
        ),
    ],
)
def test_a_deal_seen_whole_opens_at_the_table(client, noted, last):
    address = link_named(page_of(client, witnessed(**noted)), "Step through it at the table")
    table = client.get(address.replace("at=0", "at=9"))
    assert table.context["log"][0]["text"] == last


def test_a_variant_with_no_engine_keeps_its_game_and_markup_stays_text(client):
    variant = add(Variant, game="manilha", name="Unplayed")
    typed = dict.fromkeys(("title", "note"), "<u x=1>")
    game = witnessed(variant=variant.key, moves="kh, <u x=1> knocks", **typed)
    for address in (game.get_absolute_url(), "/witnessed-games/", variant.get_absolute_url()):
        page = client.get(address)
        assert "&lt;u x=1&gt;" in page.text
        assert "<u x" not in page.text
    said = text_of(page_of(client, game))
    assert "It cannot be replayed. The variant has no engine." in said
    assert "The king of hearts not replayed" in said
    edit(Variant, variant.key, engine="manilha")
    edit(WitnessedGame, game.key, title="Still kept")
    assert "leave some rules unanswered" in text_of(page_of(client, game))


def test_the_api_gives_what_was_seen_and_null_for_the_rest(client):
    game = witnessed(hands="Seat 1: 9h ? ...", stock="? 10♠", scores="0 5 0 5")
    (listed,) = client.get("/api/v1/witnessed-games/?variant=manilha-macao").json()["results"]
    unseen = {"cards": [], "counted": False}
    assert listed["seen"] == {
        "hands": [unseen, {"cards": ["9H", None], "counted": False}, unseen, unseen],
        "turned": "2S",
        "stock": [None, "TS"],
        "scores": [0, 5, 0, 5],
        "moves": ["KH", "4H"],
    }
    assert (listed["source"], listed["slug"]) == (game.passage.source.slug, game.slug)


@pytest.mark.parametrize("closed_by", ["embargo", "consent"])
@pytest.mark.slow
def test_it_is_listed_everywhere_until_its_passage_is_closed(client, closed_by):
    player = add(Informant, name="Jogador Fingido", consent="named")
    allowed = {"for_name": True, "for_words": True}
    game = witnessed(source := notes(informants=[player.key]), title="Quuxly")
    about = {"informant": player.key, "source": source.key}
    consent = add(ConsentRecord, given_on="2020-01-01", **about, **allowed)
    places = [
        *(each.get_absolute_url() for each in (game, game.passage, game.passage.source)),
        *("/variants/manilha-macao/", "/witnessed-games/", "/api/v1/witnessed-games/"),
        *("/search/?q=quux", f"{game.get_absolute_url()}?version=1"),
    ]

    def showing():
        return [place for place in places if "Quuxly" in text_of(client.get(place))]

    assert showing() == places
    assert "quux" not in game.slug
    if closed_by == "embargo":
        edit(Passage, game.passage.key, embargoed_until="2999-01-01")
    else:
        edit(ConsentRecord, consent.key, withdrawn_on="2020-02-01")
    assert showing() == []
