import re

import pytest

from games.models import Claim
from sources.models import Region
from tests.editing import edit
from tests.reading import links_of, markup_of, text_of

pytestmark = pytest.mark.django_db

DAUN_TIGA = {"daun-tiga-perak", "daun-tiga-selangor", "daun-tiga-singapore"}


def listed(client, query):
    page = client.get(f"/variants/?{query}")
    assert page.status_code == 200
    return {variant.slug for variant in page.context["object_list"]}


@pytest.mark.parametrize(
    ("query", "variants"),
    [
        ("game=daun-tiga-lei", DAUN_TIGA),
        ("game=manilha&region=macao", {"manilha-macao", "manilha-macao-asilo"}),
        ("game=manilha&region=malaya", {"manila-malacca"}),
        ("period=17", {"ombre-england"}),
        ("players=3&game=hombre", {"hombre-iberia", "ombre-england"}),
        ("pack=trevigiane", {"gile-venice", "gile-venice-two-handed"}),
        ("source=winstedt-1906&game=daun-tiga-lei&region=singapore", {"daun-tiga-singapore"}),
        ("source=gile-precis&players=2", {"gile-venice-two-handed"}),
        ("informant=barbara-de-jesus&game=manilha", {"manilha-macao-asilo"}),
        ("rule=thirty-is-out:true", {"daun-tiga-perak"}),
        ('rule=removed-ranks:["T"]&rule=hand-size:3&game=daun-tiga-lei', {"daun-tiga-singapore"}),
    ],
)
def test_facets_narrow_the_list(client, query, variants):
    assert listed(client, query) == variants


def test_a_guess_counts_only_when_the_reader_asks(client):
    query = "game=daun-tiga-lei&rule=settlement:bank"
    assert listed(client, query) == {"daun-tiga-perak"}
    assert listed(client, query + "&guesses=1") == DAUN_TIGA


@pytest.mark.slow
def test_each_count_is_the_length_of_the_list_that_its_link_gives(client):
    page = markup_of(client.get("/variants/?region=macao&question=follow-suit"))
    offers = re.findall(
        r'<li class="depth-\d"> ?<a rel="nofollow" href="/variants/\?([^"]+)" ?>'
        r"[^<]+</a> <span>(\d+)",
        page,
    )
    assert len(offers) > 20
    for query, count in offers:
        assert len(listed(client, query.replace("&amp;", "&"))) == int(count), query


def test_a_facet_follows_the_claim_that_is_adopted(client):
    edit(Claim, "manilha-macao-must-trump-free", adopted=True)
    assert "manilha-macao" in listed(client, "rule=must-trump:false")
    assert "manilha-macao" not in listed(client, "rule=must-trump:true")


@pytest.mark.parametrize(
    "query",
    ["game=snap", "rule=lead:nobody", "question=aim", "region=perak", "game=solo&game=rami"],
)
def test_a_filter_that_names_nothing_public_is_refused_with_its_cause(client, query):
    edit(Region, "perak", status="draft")
    page = client.get(f"/variants/?{query}")
    assert page.status_code == 400
    assert re.search("no known value|no rule|one value", text_of(page))


def test_a_short_list_leads_to_its_comparison(client):
    links = links_of(client.get("/variants/?game=hombre"))
    assert "/compare/?variant=hombre-iberia&variant=ombre-england" in links


def test_a_shared_link_outlives_a_change_of_slug_but_tells_of_no_draft(client):
    edit(Region, "perak", slug="moved")
    assert (
        client.get("/variants/?region=perak&players=4").url == "/variants/?region=moved&players=4"
    )
    edit(Region, "moved", status="draft")
    page = client.get("/variants/?region=perak")
    assert page.status_code == 400
    assert "moved" not in page.text
