import pytest

from games.models import Game, Sense, Term
from games.reading.glossary import Glossary
from tests.editing import add, edit
from tests.reading import links_of

pytestmark = pytest.mark.django_db


def marked(game, text):
    runs = list(Glossary(Game.objects.get(slug=game)).split(text))
    assert "".join(run for run, _ in runs) == text
    return [(run, gloss.slug) for run, gloss in runs if gloss]


def headwords(client, query):
    return [term.headword for term in client.get(f"/terms/?{query}").context["object_list"]]


def test_the_longest_term_is_marked_once_in_any_of_its_spellings():
    text = "TERUS, or tĕrus; a tuwi tengah, and bota."
    expected = [("TERUS", "terus"), ("tuwi tengah", "tuwi-tengah"), ("bota", "buta")]
    assert marked("daun-tiga-lei", text) == expected


def test_a_term_does_not_run_across_a_comma():
    assert marked("daun-tiga-lei", "sorong, tuwi") == [("sorong", "sorong"), ("tuwi", "tuwi")]


def test_only_a_game_s_own_terms_are_marked_and_not_its_name():
    assert marked("daun-tiga-lei", "The base.") == []
    assert marked("manilha", "In Manilha the manilha wins.") == [("manilha", "manilha")]
    assert marked("bisca", "As in Manilha.") == []


def test_a_rule_links_its_terms_and_carries_their_meaning_as_text(client):
    edit(Sense, "kapala", definition='The "head" <stake>.')
    page = client.get("/variants/daun-tiga-perak/")
    assert "/terms/kapala/" in links_of(page)
    assert b'data-meaning="The &quot;head&quot; &lt;stake&gt;.' in page.content


def test_terms_are_filed_by_headword_whatever_their_slug_or_accents(client):
    added = {"a": "Zĕb", "b": "’zea", "c": "ze-c"}
    for slug, headword in added.items():
        add(Term, slug=slug, headword=headword)
    filed = [each for each in headwords(client, "letter=z") if each in added.values()]
    assert filed == ["’zea", "Zĕb", "ze-c"]


def test_the_glossary_is_narrowed_by_language_and_by_game(client):
    assert "vaza cheia" in headwords(client, "game=manilha&language=portuguese")
    assert "kapala" not in headwords(client, "game=manilha")
    assert "vaza cheia" not in headwords(client, "language=malay")
    assert client.get("/terms/?language=klingon").status_code == 400


def test_homonyms_are_kept_apart_and_point_to_each_other(client):
    other = add(Term, headword="Base", language="english")
    assert other.get_absolute_url() in links_of(client.get("/terms/base/"))
