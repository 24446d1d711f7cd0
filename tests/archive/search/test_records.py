import unicodedata

import pytest
from django.contrib.auth.models import AnonymousUser
from django.template.loader import render_to_string
from django.test import RequestFactory
from hypothesis import given
from hypothesis import strategies as st

from archive.models import SearchEntry
from archive.search import index
from archive.search.documents import BY_KIND
from archive.search.results import Search
from games.models import Claim, Example, Game, Sense, Term, Variant, WitnessedGame
from sources.models import Informant, Passage, Region, Source
from tests.archive.search.searching import found, marked, titles
from tests.editing import add, delete, edit
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db


def entries():
    return sorted(SearchEntry.objects.values_list("kind", "record_id", "names", "words", "text"))


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("lekoh", "lĕkoh"),
        ("LĔKOH", "lĕkoh"),
        (unicodedata.normalize("NFD", "lĕkoh"), "lĕkoh"),
        ("trus", "tĕrus"),
        ("conquem", "Conquim"),
        ("vada", "vada"),
        ("payong", "payong"),
        ("pàyóng", "payong"),
        ("daun tiga 'lei", "Daun tiga ’lei"),
        ("daun tiga `lei", "Daun tiga ’lei"),
        ("cartaschinas", "cartas-chinas"),
        ("cartas chinas", "cartas-chinas"),
        ("Mallaca", "Malacca"),
        ("iyu kosut", "Cheki cards, as listed by Winstedt"),
    ],
)
def test_a_word_finds_its_own_entry_first_however_it_is_typed(client, query, first):
    assert titles(client, query)[0] == first


def test_coracoes_finds_both_macao_suits(client):
    assert set(titles(client, "coracoes")[:2]) == {"corações vermelhos", "corações pretos"}


def test_a_question_finds_what_its_nouns_would(client):
    assert ("parameters", "Ranking of hands") in found(client, "Where are three aces best?")


def test_a_near_miss_is_offered_and_said_to_be_one(client):
    page = client.get("/search/?q=quadardos")
    assert "Nothing matches “quadardos”. Did you mean quadrados?" in text_of(page)
    assert "/suit-names/quadrados/" in links_of(page)
    assert client.get("/api/v1/search/?q=quadardos").json()["near_miss"] == "quadrados"
    assert "near_miss" not in client.get("/api/v1/search/?q=quadrados").json()
    assert found(client, "xqzwvk") == []


@pytest.mark.parametrize(
    "query",
    [
        '"',
        "'ace",
        '"ace" OR',
        "*",
        "ace*",
        "-",
        "-ace",
        "\0",
        "a\0b",
        "",
        "a " * 5000,
        "é" * 5000,
    ],
    ids=lambda query: ascii(query[:12]),
)
def test_no_query_causes_an_error(client, query):
    for path in ("/search/", "/search/suggestions/", "/api/v1/search/"):
        assert client.get(path, {"q": query}).status_code == 200


@pytest.mark.slow
def test_no_text_at_all_causes_an_error(client):
    @given(st.text(max_size=30))
    def ask(query):
        assert client.get("/search/", {"q": query}).status_code == 200

    ask()


def test_a_snippet_marks_the_words_found_and_stays_text(client):
    add(Game, name="Zed", summary="Filler " * 40 + "then <b>Ĕxotic</b> words. " + "More " * 40)
    page = client.get("/search/?q=exotic").content.decode()
    assert "… Filler" in page
    assert "&lt;b&gt;<mark>Ĕxotic</mark>&lt;/b&gt;" in page


def test_results_can_be_narrowed_to_a_kind(client):
    assert {kind for kind, _ in found(client, "raja", kind="rank-names")} == {"rank-names"}
    for path in ("/search/", "/api/v1/search/"):
        assert client.get(path, {"q": "raja", "kind": "king"}).status_code == 400


def test_suggestions_come_from_the_start_of_a_word(client):
    assert "/suit-names/quadrados/" in links_of(client.get("/search/suggestions/?q=quadrad"))


def test_search_follows_every_edit(client):
    term = add(Term, headword="zyx", spellings=[{"form": "ziks"}])
    sense = add(Sense, term=term.key, definition="A wombat.")
    assert titles(client, "ziks") == titles(client, "wombat") == ["zyx"]
    delete(Sense, sense.key)
    assert titles(client, "wombat") == []
    edit(Variant, "manilha-macao", name="Numbat")
    assert "Numbat: Trick bonus" in titles(client, "numbat")
    delete(Term, term.key)
    assert titles(client, "ziks") == []


@pytest.mark.slow
def test_what_is_hidden_is_neither_found_nor_offered(client):
    edit(Informant, "alzira-rocha", consent="pseudonym", pseudonym="Player A")
    edit(Informant, "celeste-araujo", consent="withheld")
    edit(Passage, "amaro-manilha-rank", quotation="A wombat.")
    edit(Passage, "skeat-cards", quotation="A numbat.")
    assert titles(client, "numbat") == ["Skeat 1900, p. 487"]
    edit(Source, "skeat-1900", rights="restricted")
    for query in ("alzira", "alzria", "celeste araujo", "wombat", "numbat"):
        assert not any(query.title() in title for title in titles(client, query))
        assert "Alzira" not in text_of(client.get("/search/", {"q": query}))
    assert titles(client, "wombat") == titles(client, "numbat") == []
    assert titles(client, "player a")[0] == "Player A"


@pytest.mark.slow
def test_the_index_kept_by_edits_is_the_one_that_would_be_made_afresh():
    before = entries()
    edit(Source, "skeat-1900", status="withdrawn")
    edit(Game, "manilha", name="Renamed")
    edit(Game, "solo", status="draft")
    edit(Region, "selangor", name="Elsewhere")
    edit(Region, "venice", status="withdrawn")
    edit(Sense, "olo", definition="Changed.")
    edit(Sense, "abertas", term="sat-tiga")
    kept = entries()
    index.rebuild()
    assert kept == entries() != before


def test_the_names_of_a_card_come_before_what_mentions_it(client):
    first = set(titles(client, "What is the queen called, and where?")[:7])
    assert first == {"Queen", "sota", "proh", "nyonya", "bandahara", "bibi", "cavallo"}


def test_an_english_ending_does_not_hide_a_word(client):
    add(Game, name="Zed", summary="One player wombats the rest.")
    assert titles(client, "wombated") == titles(client, "wombating") == ["Zed"]


def test_the_page_keeps_the_most_words_that_one_record_has_and_says_so(client):
    add(Game, name="Zed", summary="A wombat and a numbat.")
    page = text_of(client.get("/search/?q=wombat+trump+numbat"))
    assert "No record has every word of “wombat trump numbat”. These have wombat numbat." in page
    assert "Zed game" in page
    assert found(client, "wombat trump numbat") == []


def test_past_a_limit_the_numerous_kinds_come_last_and_no_match_is_lost(client, monkeypatch):
    def pages(size, **query):
        asked = {"q": "trump", "page_size": size, **query}
        hits = [client.get("/api/v1/search/", asked).json()]
        while hits[-1]["next"]:
            hits.append(client.get(hits[-1]["next"]).json())
        return [(hit["kind"], hit["slug"]) for page in hits for hit in page["results"]]

    ranked = pages(500)
    monkeypatch.setattr("archive.search.ranking.MAX_RANKED", 10)
    numerous = {model.collection: model for model in (Claim, Example, Passage)}
    last = [
        (kind, slug)
        for kind, model in numerous.items()
        for slug in model.objects.order_by("pk").values_list("slug", flat=True)
        if (kind, slug) in ranked
    ]
    assert 10 < len(last) < len(ranked)
    assert pages(37) == [hit for hit in ranked if hit not in last] + last
    assert pages(37, kind="passages") == [hit for hit in last if hit[0] == "passages"]


@pytest.mark.slow
def test_a_hit_of_each_kind_is_shown_with_no_further_query(django_assert_num_queries):
    """Hits load only their `hit_fields`, and any other field would cost a query each."""
    seen = {"variant": "manilha-macao", "passage": "amaro-manilha-deal", "players": 4}
    add(WitnessedGame, title="A game", **seen)
    edit(Informant, "alzira-rocha", consent="pseudonym", pseudonym="Player P")
    entries = [each for kind in BY_KIND for each in SearchEntry.objects.filter(kind=kind)[:30]]
    hits = Search("").hits(entries, with_places=True)
    assert {hit.record.collection for hit in hits} == set(BY_KIND)
    context = {"hits": hits, "total": len(hits)}
    with django_assert_num_queries(0):
        render_to_string("archive/suggestions.html", context)
        page = render_to_string("archive/search.html", context, anonymous_request())
    assert page.count('class="snippet"') == len(entries)


def anonymous_request():
    request = RequestFactory().get("/search/")
    request.user = AnonymousUser()
    return request


def test_a_hit_does_not_show_a_hidden_region(client):
    add(Variant, game="manilha", name="Xyzzy", region=add(Region, name="Plugh").key)
    assert "Plugh" in client.get("/search/", {"q": "xyzzy"}).text
    edit(Region, Region.objects.get(name="Plugh").key, status="withdrawn")
    for path in ("/search/", "/search/suggestions/"):
        text = client.get(path, {"q": "xyzzy"}).text
        assert "Xyzzy" in text
        assert "Plugh" not in text
    assert titles(client, "xyzzy plugh") == []


def test_a_game_and_its_variants_come_before_a_term_of_the_same_name(client):
    kinds = [kind for kind, _ in found(client, "manilha")]
    variants = Variant.objects.filter(game__slug="manilha").count()
    assert kinds[: variants + 2] == ["games", *["variants"] * variants, "terms"]


def test_several_near_misses_are_offered_as_they_are_spelt(client):
    assert "Did you mean lĕkoh or lĕkok?" in text_of(client.get("/search/?q=lekho"))
    assert client.get("/api/v1/search/?q=lekho").json()["near_misses"] == ["lekoh", "lekok"]


@pytest.mark.parametrize(
    "forms",
    [("quignals", "quignalling"), ("zadies", "zady"), ("zore", "zoring"), ("zids", "zidded")],
)
def test_each_form_of_an_english_word_finds_the_other(client, forms):
    for word in forms:
        add(Game, name=f"Game {forms.index(word)}", summary=word)
    for word in forms:
        assert sorted(titles(client, word)) == ["Game 0", "Game 1"]


def test_only_an_inflection_is_taken_off_a_word(client):
    add(Game, name="Zed", summary="A zitness.")
    add(Game, name="Other", summary="A zither.")
    assert titles(client, "zitnesses") == titles(client, "zitness") == ["Zed"]


def test_a_place_s_other_names_find_whatever_mentions_it(client):
    place = add(Region, name="Xyzzy", names=[{"name": "The Plugh Isles"}, {"name": "Frobnia"}])
    add(Game, name="Zed", summary="A wombat from the Plugh Isles.")
    add(Game, name="Other", summary="A wombat in isles that are not Plugh.")
    add(Term, headword="wombat", regions=[place.key])
    for name in ("xyzzy", "frobnia"):
        assert titles(client, f"wombat in {name}") == ["wombat", "Zed"]
    assert "wombat" in titles(client, "wombat plugh isles")
    assert {"Plugh", "Isles"} <= set(marked(client.get("/search/?q=wombat+xyzzy")))
    edit(Region, place.key, status="withdrawn")
    assert titles(client, "wombat xyzzy") == titles(client, "wombat frobnia") == []


def test_a_passage_s_snippet_says_whose_words_it_shows(client):
    said = {"summary": "A zebu is led.", "quotation": "Lead the okapi.", "locator": "p. 1"}
    add(Passage, source=add(Source, title="Made up", rights="open").key, **said)
    assert "Archive’s summary: A zebu is led." in text_of(client.get("/search/?q=zebu"))
    assert "The source’s words: Lead the okapi." in text_of(client.get("/search/?q=okapi"))
