"""Browsing by place and years, where some games are only named."""

import pytest

from games.models import Event, Game, Variant
from sources.models import Informant, Passage, Region, Source
from tests.editing import add, edit
from tests.reading import links_of, text_of
from tests.workbooks import sheets_of

pytestmark = pytest.mark.django_db

MALAYA = "/variants/?region=malaya&to=1910"
#: Skeat, p. 493, names these in Selangor and gives no rules.
SKEAT = {"main-cheki", "cheki-dua-blas", "cheki-lima-blas", "beretan-daun-sambilan"}


def found(client, address):
    """The slugs of the variants, of the games only named, and of what lacks a place or a date."""
    context = client.get(address).context
    further = context["further"]
    groups = (context["object_list"], [game for game, _ in further.named], further.possible)
    return [{each.slug for each in group} for group in groups]


def test_nothing_recorded_in_malaya_before_1910_is_lost(client):
    variants, named, possible = found(client, MALAYA)
    assert variants == {
        *("daun-tiga-perak", "daun-tiga-selangor", "daun-tiga-singapore", "trup-malaya"),
        *("chabut-21-selangor", "chabut-31-selangor", "sakopong-selangor"),
    }
    assert named == SKEAT
    # Winstedt gives these no place, and Amaro gives Manila no date.
    assert {"cho-it", "chochot", "chabut-21", "chabut-31", "manila-malacca"} <= possible
    assert not {"bisca-portugal", "ombre-england", "naib"} & possible
    page = text_of(client.get(MALAYA))
    assert "Main cheki Selangor, 1900 Skeat 1900, p. 493" in page
    assert "Singapore · recorded up to 1906 by R. O. Winstedt" in page
    book = sheets_of(client.get(f"{MALAYA}&format=xlsx"))
    assert {row["Place"] for row in book["Games only named"]} == {"Selangor"}
    assert "Cho it" in [row["Game"] for row in book["Games not placed or dated"]]


def test_a_later_variant_does_not_hide_an_early_mention(client):
    later = add(Variant, game="main-cheki", name="Later", region="perak", recorded="1990")
    assert found(client, MALAYA)[1] == SKEAT
    variants, named, _ = found(client, "/variants/?region=malaya&to=1999")
    assert later.slug in variants
    assert named == SKEAT - {"main-cheki"}


@pytest.mark.parametrize(
    ("query", "named"),
    [
        # Skeat names trup too, and its rules are not placed in Selangor.
        ("region=selangor&from=1900&to=1900", {*SKEAT, "main-trup"}),
        ("region=selangor&period=19", {*SKEAT, "main-trup"}),
        ("region=selangor&period=20", set()),
        ("region=selangor&from=1901", set()),
        ("region=selangor&players=4", set()),
        ("region=selangor&source=winstedt-1906", set()),
        ("game=cho-it", {"cho-it"}),
        # Amaro, §2: fantan is known from the decree of 1877.
        ("region=macao&from=1877&to=1877", {"fantan"}),
    ],
)
def test_a_named_game_answers_to_the_filters(client, query, named):
    assert found(client, f"/variants/?{query}")[1] == named


def test_a_span_finds_what_the_api_s_during_does(client):
    for first, last in ((1600, 1700), (1845, 1845), (1901, 1965)):
        during = client.get(f"/api/v1/variants/?during={first}/{last}").json()["results"]
        on_site = found(client, f"/variants/?from={first}&to={last}")[0]
        assert on_site == {each["slug"] for each in during} != set()


@pytest.mark.parametrize("path", ["/variants/", "/timeline/"])
def test_years_that_run_backwards_are_refused(client, path):
    assert "end before they begin" in client.get(f"{path}?from=1910&to=1900").text


def test_a_hidden_game_passage_or_place_gives_no_mention(client):
    edit(Game, "fantan", status="draft")
    edit(Region, "selangor", status="draft")
    assert client.get("/variants/?region=macao&to=1877").context["further"].named_count == 0
    assert not found(client, MALAYA)[1]
    edit(Passage, "winstedt-cheki-games", status="draft")
    assert not found(client, "/variants/?game=cho-it")[1]


def test_a_place_with_named_games_alone_is_offered(client):
    assert "/variants/?region=viterbo" in links_of(client.get("/variants/"))


def test_a_real_record_or_answer_that_no_variant_has_gives_an_empty_list(client):
    queries = [
        *("region=japan", "game=cho-it", "pack=tarot", "period=3", "rule=pack:japanese"),
        f"source={add(Source, title='Unused').slug}",
        f"informant={add(Informant, name='Unheard', consent='named').slug}",
    ]
    for query in queries:
        page = client.get(f"/variants/?{query}")
        assert (page.status_code, list(page.context["object_list"])) == (200, []), query
        assert "(remove)" in page.text
        assert client.get(f"/api/v1/variants/?{query}").json()["results"] == [], query


def test_the_timeline_of_a_place_has_what_lies_within_it_and_its_named_games(client):
    told = {"statement": "So.", "citations": [{"passage": "skeat-cards"}]}
    add(Event, title="Twice placed", date="1890", regions=["perak", "selangor"], **told)
    add(Event, title="Undated", regions=["perak"], **told)
    page = client.get("/timeline/?region=malaya&from=1880&to=1900")
    slugs = [moment.record.slug for moment, _ in page.context["rows"]]
    assert slugs[:2] == ["daun-tiga-perak", "twice-placed"]
    assert slugs.count("twice-placed") == 1
    assert set(slugs) >= SKEAT
    assert not {"trup-malaya", "macao-1877", "undated"} & set(slugs)
    assert "with no date are left out" in text_of(page)
    assert "Viterbo" not in text_of(page).partition("approximate or in doubt")[2]
    assert "There are none." in client.get("/timeline/?region=japan&to=100").text


def test_a_region_s_page_has_what_lies_within_it(client):
    within = {"/regions/perak/", "/variants/daun-tiga-perak/", "/games/main-cheki/"}
    assert within <= links_of(client.get("/regions/asia/"))
    edit(Region, "malaya", status="draft")
    assert not within & links_of(client.get("/regions/asia/"))
