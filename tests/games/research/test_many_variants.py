"""What keeps pages quick among thousands of variants, tried here with the limits set low."""

from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Claim, Game, Parameter, Trait, Variant
from games.research import traits
from sources.models import Informant, Passage, Source
from tests.editing import add, delete, edit, rival
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db


def stored_traits():
    columns = [field.name for field in Trait._meta.fields if not field.primary_key]
    return Counter(Trait.objects.values_list(*columns))


def facet(client, name, **query):
    facets = client.get("/variants/", query).context["browse"].facets
    return next(each for each in facets if each.name == name)


def counted(client, name, **query):
    return {option.value: option.count for option in facet(client, name, **query).options}


@pytest.mark.slow
def test_after_each_kind_of_change_the_traits_are_those_that_would_be_made_afresh():
    spare = add(Claim, **rival())
    bare = add(Variant, game="manilha", name="Bare")
    changes = [
        lambda: edit(Claim, spare.key, adopted=True),
        lambda: delete(Claim, spare.key),
        lambda: delete(Variant, bare.key),
        lambda: edit(Variant, "solo-macao", region="perak", period="1750", engine=""),
        lambda: edit(Informant, "alzira-rocha", consent="withheld"),
        lambda: edit(Parameter, "players", status="draft"),
        lambda: edit(Source, "skeat-1900", status="withdrawn"),
        lambda: edit(Game, "conquim", status="draft"),
    ]
    for change in changes:
        before = stored_traits()
        change()
        kept = stored_traits()
        traits.rebuild()
        assert kept == stored_traits() != before


def test_a_source_under_embargo_is_counted_from_the_day_that_it_ends(client, monkeypatch):
    tomorrow, source = timezone.now() + timedelta(days=1), add(Source, title="Notebook")
    day = tomorrow.date().isoformat()
    passage = add(Passage, source=source.key, locator="p. 1", summary="S.", embargoed_until=day)
    edit(Variant, "solo-macao", citations=[{"passage": passage.key}])
    assert source.slug not in counted(client, "source")
    assert not client.get("/variants/", {"source": source.slug}).context["object_list"]
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert counted(client, "source")[source.slug] == 1


def test_a_long_facet_lists_the_commonest_and_whatever_is_chosen(client, monkeypatch):
    monkeypatch.setattr("games.research.facets.MAX_OPTIONS", 2)
    assert counted(client, "game") == {"main-chabut": 4, "manilha": 3}
    assert counted(client, "game", game="solo") == {"main-chabut": 4, "manilha": 3, "solo": 1}
    assert "These are the commonest" in text_of(client.get("/variants/"))


@pytest.mark.parametrize("size", [37, 500])
def test_the_pages_of_all_claims_hold_each_once_in_order(client, size):
    edit(Variant, "solo-macao", status="draft")
    edit(Claim, "manilha-macao-deal-score-difference", status="withdrawn")
    pages = [client.get("/api/v1/claims/", {"page_size": size}).json()]
    while pages[-1]["next"]:
        pages.append(client.get(pages[-1]["next"]).json())
    slugs = [claim["slug"] for page in pages for claim in page["results"]]
    assert sorted(slugs) == sorted(Claim.objects.public().values_list("slug", flat=True))
    assert {page["count"] for page in pages} == {len(slugs)}
    filtered = client.get("/api/v1/claims/?review=model-labelled&page_size=500").json()
    assert slugs[:500] == [claim["slug"] for claim in filtered["results"]]


def test_a_crowded_map_counts_by_place_and_names_the_variants_closer_in(client, monkeypatch):
    monkeypatch.setattr("games.research.views.map.MAX_NAMED", 8)
    monkeypatch.setattr("games.research.places.MAX_PLACES", 5)
    page = client.get("/map/")
    gathered = page.context["gathered"]
    assert 1 < len(gathered) <= 5
    assert sum(each.variants for each in gathered) == Variant.objects.exclude(region=None).count()
    closer = next(place.region.slug for place in gathered if place.gathers)
    assert f"/map/?region={closer}" in links_of(page)
    macao = client.get("/map/", {"region": "macao"})
    assert set(macao.context["placed"]) == set(Variant.objects.filter(slug__contains="macao"))
    assert client.get("/map/", {"region": "macao", "suit": "S"}).status_code == 400


def test_among_many_the_comparison_offers_the_chosen_their_kin_and_what_is_sought(
    client, monkeypatch
):
    def offered(**query):
        page = client.get("/compare/", {"variant": "bisca-macao", **query})
        return {each.slug for each in page.context["offer"].variants}

    assert len(offered()) == Variant.objects.count()
    monkeypatch.setattr("games.research.variant_choices.MAX_OFFERED", 5)
    assert offered() == {"bisca-macao", "bisca-portugal"}
    assert offered(find="PERAK daun") == {"bisca-macao", "daun-tiga-perak"}
    assert offered(find="%\0") == {"bisca-macao"}


def test_the_map_of_a_place_with_no_variant_offers_none_to_browse(client):
    assert "/variants/?region=japan" not in links_of(client.get("/map/?region=japan"))


def test_a_range_that_has_become_a_set_of_ranks_is_still_shown(client):
    parameter = add(Parameter, name="Span", question="Which?", kind="range")
    claim = add(Claim, **rival(parameter=parameter.key, value=[2, 4]))
    edit(Parameter, parameter.key, kind="rank-set")
    assert ">2, 4<" in client.get(claim.get_absolute_url()).text
