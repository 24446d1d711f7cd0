"""Finding a source, an informant and the words, on the screen that adds a citation."""

import pytest

from games.models import Claim
from sources.desk.citing.search import filter_by_words
from sources.models import Informant, Source
from sources.texts.anchors import MAX_WORDS
from sources.texts.leaves import Leaf
from tests.desk.practice import SENTENCE, TEXT, cite, guess, practice_source, selected
from tests.editing import add
from tests.reading import form_of, markup_of, text_of

pytestmark = pytest.mark.django_db


def look(client, **typed):
    return cite(client, Claim.objects.get(key="manilha-macao-lead"), do="", **typed)


def test_a_source_is_found_by_the_start_of_any_words_whatever_their_accents(as_curator):
    draft = add(Source, title="Coração de práctica", issued="2001", status="draft")
    add(Source, title="Coração de práctica, withdrawn", issued="2001", status="withdrawn")

    def found(query):
        return look(as_curator, source_query=query).context["screen"].sources.shown

    assert found("PRACT coracao 2001") == [draft]
    assert [source.key for source in found("cotton charles")] == ["cotton-1674"]
    assert found("")[0].key == "amaro-macao"
    assert len(found("")) < Source.objects.count() / 2


def test_searching_and_choosing_save_nothing_and_keep_what_was_typed(as_curator):
    before = Source.objects.count()
    page = look(as_curator, choose="skeat-1900", locator="", reason="Kept.")
    assert "errorlist" not in page.text
    kept = form_of(page)
    assert (kept["source"], kept["reason"]) == ("skeat-1900", "Kept.")
    assert (kept["quotation"], kept["title"]) == ("Tricks are worth nil.", "Practice notes")
    assert Source.objects.count() == before


@pytest.mark.parametrize("consent", ["pseudonym", "withheld"])
@pytest.mark.slow
def test_a_hidden_name_is_neither_shown_nor_confirmed_by_a_search(as_curator, consent):
    secret = {"name": "Quillon Zarb", "description": "Xylophonist", "pseudonym": "Player Nine"}
    informant, claim = add(Informant, consent=consent, **secret), guess(status="draft")
    for query in ("quil", "zarb", "xylo"):
        assert look(as_curator, informant_query=query).context["screen"].informants.shown == []
    found = look(as_curator, informant_query=str(informant))
    assert informant.key in found.text
    cite(as_curator, claim, informants=informant.key)
    assert list(claim.citations.get().informants.all()) == [informant]
    for page in (found, cite(as_curator, informant, do="", informants=informant.key)):
        assert not any(word in page.text for word in ("Quillon", "Zarb", "Xylophonist"))


def test_a_ticked_informant_stays_in_the_list_through_another_search(as_curator):
    informant = Informant.objects.first()
    page = look(as_curator, informants=informant.key, informant_query="nobody at all")
    assert f'value="{informant.key}" checked' in markup_of(page)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (selected("rick earns nothing of its ow"), "trick earns nothing of its own."),
        (selected("are coun-\nted [[p. 2]] at"), "are coun- ted at"),
        ({"words": "a TRICK earns nothing, of its own"}, SENTENCE),
        ({"words": "A trick ... its own"}, SENTENCE),
        ({"words": "Only the … counted"}, "Only the cards in it are coun- ted"),
        (selected(SENTENCE) | {"words": "all go home"}, "all go home."),
    ],
    ids=["half words", "over a mark", "typed", "dots", "ellipsis", "typed over a selection"],
)
def test_the_words_are_selected_or_typed(as_editor, typed, words):
    claim = guess()
    cite(as_editor, claim, source=practice_source().key, **{"way": "selection", **typed})
    assert claim.citations.get().passage.excerpt.words == words


def test_of_two_like_sentences_the_selected_one_is_cited(as_editor):
    claim, twice = guess(), "The dealer shuffles well."
    cite(as_editor, claim, source=practice_source().key, **selected(twice))
    assert claim.citations.get().passage.excerpt.start == TEXT.rindex(twice)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "Select the words"),
        ("The dealer shuffles", "occur 2 times"),
        ("no such words", "are not there"),
        ("go home … A trick", "do not follow"),
        ("...", "are not there"),
        ("Then all … Finis", f"at most {MAX_WORDS}"),
    ],
)
def test_words_that_make_no_anchor_are_refused_with_the_cause(as_editor, words, cause):
    source = practice_source(TEXT + "and so on " * 50 + "Finis")
    refused = cite(
        as_editor, Claim.objects.first(), source=source.key, way="selection", words=words
    )
    assert cause in text_of(refused)
    assert form_of(refused)["words"] == words


@pytest.mark.parametrize("phrase", ["earns noth", "p. 2"])
def test_a_place_deep_in_a_long_text_is_found_by_its_words_or_its_mark(as_curator, phrase):
    source = practice_source("Filler. " * 5000 + TEXT + "<b>Filler.</b> " * 5000)
    assert SENTENCE not in look(as_curator, source=source.key).text
    page = look(as_curator, source=source.key, find=phrase, turn="found")
    assert SENTENCE in text_of(page)
    assert "Found in 1 place." in page.text
    assert "<b>Filler" not in page.text
    assert len(page.text) < 50_000


@pytest.mark.parametrize("word", ["word ", "牌"])
def test_turning_the_leaves_shows_every_stretch_of_a_thousand_characters_whole(word):
    text = word * (30_000 // len(word))
    leaves = [Leaf(text, 0, [])]
    while leaves[-1].later is not None:
        leaves.append(Leaf(text, leaves[-1].later, []))
    for at in range(0, 29_001, 100):
        assert any(leaf.start <= at and at + 1000 <= leaf.end for leaf in leaves)
    assert all(leaf.earlier < leaf.start for leaf in leaves[1:])


def test_a_title_in_another_script_is_found_within_a_run_and_by_its_own_letters():
    titles = ["打麻雀牌", "馬吊", "媽祖"]
    found = [filter_by_words(query, titles, lambda each: [each]) for query in ("麻雀", "妈")]
    assert found == [["打麻雀牌"], ["媽祖"]]
