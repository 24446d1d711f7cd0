"""Filters give the site's answers, and lists have one order."""

import pytest
from django.utils.http import urlencode

from games.models import Claim, Event, Variant
from games.research.questions import KINDS
from sources.models import Region
from tests.editing import add, edit, rival

pytestmark = pytest.mark.django_db

PASSAGE = [{"passage": "amaro-manilha-deal"}]


@pytest.mark.parametrize("guesses", ["0", "1"])
@pytest.mark.slow
def test_each_facet_of_the_site_gives_the_same_variants(client, visitor, guesses):
    browse = client.get("/variants/", {"question": "lead", "guesses": guesses}).context["browse"]
    assert len(browse.facets) == 8
    for facet in browse.facets:
        option = min(facet.options, key=lambda each: abs(each.count - 2))
        query = urlencode({facet.name: option.value, "guesses": guesses})
        on_site = {each.slug for each in client.get(f"/variants/?{query}").context["object_list"]}
        assert set(visitor.slugs(f"variants/?{query}")) == on_site
        assert len(on_site) == option.count


def test_filters_combine_as_on_the_site(client, visitor):
    query = "?region=macao&players=4&rule=trick-bonus:1&source=amaro-macao"
    on_site = {variant.slug for variant in client.get(f"/variants/{query}").context["object_list"]}
    assert "manilha-macao" in on_site
    assert set(visitor.slugs(f"variants/{query}")) == on_site


def test_a_guess_is_not_counted_unless_it_is_asked_for(visitor):
    guess = add(Claim, **rival(value=7, adopted=True, citations=PASSAGE))
    assert visitor.slugs("variants/?rule=trick-bonus:7") == []
    assert visitor.slugs("variants/?rule=trick-bonus:7&guesses=true") == ["manilha-macao"]
    resting = "claims/?passage=amaro-manilha-deal"
    assert guess.slug not in visitor.slugs(resting)
    assert guess.slug in visitor.slugs(f"{resting}&guesses=true&evidence=false")


def test_an_informant_is_not_credited_with_what_they_contradict(visitor):
    credited = visitor.slugs("claims/?informant=alzira-rocha")
    assert "manilha-macao-must-cover" in credited
    assert "manilha-macao-follow-suit-literal" not in credited


@pytest.mark.parametrize("kind", KINDS)
def test_claims_by_open_question_are_those_of_the_site_s_page(client, visitor, kind):
    page = client.get("/questions/", {"kind": kind, "game": "manilha"}).context["questions"]
    on_site = {claim.slug for claims in page for claim in claims}
    assert set(visitor.slugs(f"claims/?game=manilha&open_question={kind}")) == on_site


def test_claims_are_disputed_or_not(visitor):
    claims = "claims/?variant=conquim-macao"
    yes, no = (set(visitor.slugs(f"{claims}&disputed={word}")) for word in ("true", "false"))
    assert yes == set(visitor.slugs(f"{claims}&open_question=disputed")) != set()
    assert no == set(visitor.slugs(claims)) - yes != set()


def test_a_region_holds_what_lies_within_it_and_answers_to_a_former_slug(visitor):
    assert {"daun-tiga-perak", "daun-tiga-selangor"} < set(visitor.slugs("variants/?region=malaya"))
    edit(Region, "malaya", slug="peninsula")
    names = visitor.read("suit-names/?suit=H&region=malaya")["results"]
    assert "lĕkoh" in [each["name"] for each in names]
    assert {"peninsula", "perak"} < set(visitor.slugs("regions/?region=malaya"))


def test_a_record_that_nothing_links_to_gives_an_empty_list_and_a_hidden_one_a_400(visitor):
    add(Region, name="Empty")
    add(Region, name="Hidden", status="draft")
    for query in ("region=empty", "period=3"):
        assert visitor.slugs(f"variants/?{query}") == []
    hidden, unknown = (visitor.get(f"variants/?region={slug}") for slug in ("hidden", "hodden"))
    assert (hidden.status_code, hidden.text) == (400, unknown.text.replace("hodden", "hidden"))


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("0310", ["played"]),
        ("030X", ["played"]),
        ("0311/0349", []),
        ("0350", ["recorded"]),
        ("../0299", []),
        ("0310/0400", ["open", "played", "recorded"]),
        ("0399", []),
    ],
)
def test_dates_overlap_by_when_played_or_else_recorded(visitor, asked, found):
    add(Variant, game="manilha", name="played", period="0300/0310", recorded="0350")
    add(Variant, game="manilha", name="recorded", recorded="0350")
    add(Variant, game="manilha", name="open", period="../0400")
    add(Variant, game="manilha", name="undated")
    assert visitor.slugs(f"variants/?during={asked}") == found


def test_order_ignores_case_puts_the_unknown_last_and_breaks_ties_by_slug(visitor):
    told = {"statement": "So.", "citations": PASSAGE, "regions": [add(Region, name="Here").key]}
    made = {"d": ("Zoo", "1700"), "c": ("apple", ""), "b": ("Élan", "1600"), "a": ("a b", "1700")}
    for slug, (title, date) in made.items():
        add(Event, slug=slug, title=title, date=date, **told)
    orders = {"title": "acdb", "-title": "bdca", "date": "badc", "-date,-title": "dabc"}
    for ordering, slugs in orders.items():
        assert visitor.slugs(f"events/?region=here&ordering={ordering}") == list(slugs)


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("variants/?rule=nothing:1", "nothing"),
        ("variants/?rule=trick-bonus:99", "trick-bonus:99"),
        ("variants/?pack=uno", "uno"),
        ("variants/?source=nobody", "nobody"),
        ("variants/?players=10", "players"),
        ("variants/?period=" + "9" * 5000, "period"),
        ("variants/?during=" + "1" * 5000, "during must be a date of at most"),
        ("variants/?guesses=perhaps", "guesses"),
        ("variants/?during=soon", "during"),
        ("variants/?during=1900/1800", "ends before"),
        ("variants/?ordering=key", "key"),
        ("variants/?format=xml", "xml"),
        ("variants/?page=last", "page"),
        ("variants/?scope=mine", "mine"),
        ("variants/?" + "rule=lead:dealer&" * 21, "20 times"),
        ("variants/?" + "a=1&" * 1001, "too many"),
        ("claims/?format=geojson", "geojson"),
        ("regions/perak/?version=1", "version"),
        ("search/?q=a&kind=cats", "cats"),
        ("compare/?variants=a", "variants"),
    ],
    ids=lambda text: text[:40],
)
def test_what_is_not_known_is_a_400_that_names_it(visitor, query, named):
    reply = visitor.get(query)
    assert (reply.status_code, list(reply.json())) == (400, ["detail"])
    assert named in reply.json()["detail"]


@pytest.mark.parametrize("more", ["", "&page_size=7&page=2", "&format=csv", "&page=9"])
def test_a_variants_claims_are_the_same_with_a_filter_that_excludes_none(client, more):
    draft = add(Claim, **rival(status="draft"))
    alone = f"/api/v1/claims/?variant=manilha-macao{more}"
    replies = [client.get(address) for address in (alone, f"{alone}&game=manilha")]
    assert {each.status_code for each in replies} == {404 if more == "&page=9" else 200}
    quick, general = (each.getvalue().decode() for each in replies)
    assert quick == general.replace("game=manilha&", "")
    assert draft.slug not in quick
