"""Search in attached books and in transcripts."""

from datetime import UTC, datetime

import pytest

from archive.models import TextSegment
from archive.search import segments
from sources.models import Informant, Source, SourceText, Transcript
from sources.models.consent import USES
from sources.texts.reader import PAGE
from tests.archive.search.searching import found, marked, places, titles
from tests.editing import add, delete, edit
from tests.fieldwork import making
from tests.reading import text_of

pytestmark = pytest.mark.django_db

FILLER = "Filler and more filler, to make a paragraph. " * 12 + "\n\n"
CUES = """WEBVTT

00:00.000 --> 00:04.000
Quem dá as cartas?

00:04.000 --> 00:09.500
O vombate dá, diz Odete Gomes.

00:09.500 --> 00:12.000
E depois corta.
"""
TRANSLATION = "Who deals?\n\nThe wombat deals.\n\nAnd then cuts."


def book(content, **values):
    values = {"title": "Marsupial games", "citation_label": "Zed 1900", "rights": "open"} | values
    return add(SourceText, source=add(Source, type="book", **values).key, content=content)


def transcript(*informants, **values):
    source = making.interview(*informants, citation_label="Talk")
    values = {"original": CUES, "translation": TRANSLATION} | values
    return add(Transcript, source=source.key, recording=making.file(source).key, **values)


def is_secret(client, word):
    """Neither a hit, a count nor an offer may tell it from a word that is nowhere."""
    paths = ("/search/", "/search/suggestions/", "/api/v1/search/")
    nowhere = "zyzzyx"
    return all(
        client.get(path, {"q": word}).text.replace(word, nowhere)
        == client.get(path, {"q": nowhere}).text
        for path in paths
    )


def test_a_match_in_a_book_leads_to_its_words_on_their_page(client):
    before = FILLER * (PAGE // len(FILLER) + 2)
    book(f"[[p. 7]]{before}[[p. 8]] Some [[p. 9]] then the grey wombat deals. {FILLER}")
    ((title, url),) = places(client, "grey wombats")
    assert title == "Zed 1900, p. 9"
    page = client.get(url)
    assert page.context["page_obj"].number == 2
    assert marked(page) == ["grey wombat"]
    assert f'id="{url.partition("#")[2]}">grey wombat<' in page.text
    (hit,) = client.get("/api/v1/search/?q=grey+wombats").json()["results"]
    assert (hit["kind"], hit["title"], hit["page"]) == ("texts", title, f"http://testserver{url}")
    assert "Some then the grey wombat deals." in hit["snippet"]


def test_no_page_is_given_where_the_copy_does_not_say(client):
    book(f"A wombat. [[p. 1]] [[p. unnumbered]] A numbat. [[p. 2]] {FILLER * 9} A quokka.")
    for word in ("wombat", "numbat", "quokka"):
        assert titles(client, word) == ["Zed 1900"]


def test_a_word_split_at_the_end_of_a_line_is_found(client):
    book("Then the wom-\nbat deals.")
    assert titles(client, "wombat") == ["Zed 1900"]


def test_a_bad_place_in_a_book_is_refused(client):
    url = f"{book('A wombat.').source.get_absolute_url()}read/"
    assert client.get(url, {"words": "here"}).status_code == 400
    assert marked(client.get(url, {"words": "999999999-5"})) == []


@pytest.mark.parametrize("limit", [2000, 1])
@pytest.mark.slow
def test_matches_in_texts_follow_the_records_and_none_is_lost(client, monkeypatch, limit):
    monkeypatch.setattr("archive.search.text_matches.MAX_RANKED", limit)
    book("".join(f"[[p. {page}]] A wombat. {FILLER}" for page in (1, 2, 3)), note="On the wombat.")
    book("A wombat.", rights="restricted")
    transcript(making.pseudonymous())
    expected = [
        ("sources", "Zed 1900"),
        ("transcripts", "Transcript of Talk, 0:04"),
        *(("texts", f"Zed 1900, p. {page}") for page in (1, 2, 3)),
    ]
    pages = [found(client, "wombat", page_size=2, page=number) for number in (1, 2, 3)]
    assert [hit for page in pages for hit in page] == expected
    assert found(client, "wombat", kind="texts") == expected[2:]
    lead = "1 record and 4 places in books and transcripts match “wombat”."
    assert lead in text_of(client.get("/search/?q=wombat"))


def test_the_very_phrase_comes_before_its_scattered_words(client):
    book(f"[[p. 1]] A wombat, quite grey. {FILLER} [[p. 2]] A grey wombat.")
    assert titles(client, "grey wombat") == ["Zed 1900, p. 2", "Zed 1900, p. 1"]


def test_a_slip_that_a_book_also_makes_still_gets_its_near_miss(client):
    book("They play at manihla.")
    page = text_of(client.get("/search/?q=manihla"))
    assert "1 place in books and transcripts matches “manihla”. Did you mean Manilha" in page


@pytest.mark.parametrize(
    ("model", "closing", "curators_read_it"),
    [
        (Source, {"rights": "restricted"}, True),
        (Source, {"status": "withdrawn"}, False),
        (SourceText, {"status": "withdrawn"}, True),
        (SourceText, {"embargoed_until": "2999-01-01"}, True),
    ],
)
def test_a_book_is_found_only_by_those_who_may_read_it(
    client, as_curator, model, closing, curators_read_it
):
    text = book("A quokka deals.")
    ((_, url),) = places(client, "quokka")
    assert not is_secret(client, "quokka")
    edit(model, (text if model is SourceText else text.source).key, **closing)
    assert is_secret(client, "quokka")
    assert (as_curator.get(url).status_code == 200) == curators_read_it
    assert ("curators only" in as_curator.get("/search/?q=quokka").text) == curators_read_it


def test_a_text_is_found_on_the_day_that_its_embargo_ends(client, monkeypatch):
    edit(SourceText, book("A quokka deals.").key, embargoed_until="2999-01-01")
    assert is_secret(client, "quokka")
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2999, 1, 1, tzinfo=UTC))
    assert titles(client, "quokka") == ["Zed 1900"]


def test_the_index_follows_each_change_to_a_text(client):
    first, second, third = (book(f"A {word}.") for word in ("wombat", "numbat", "quokka"))
    edit(SourceText, first.key, content="A bilby.")
    delete(SourceText, second.key)
    kept = list(TextSegment.objects.order_by("pk").values())
    assert [each["text"] for each in kept] == ["A bilby.", third.content]
    segments.rebuild()
    assert list(TextSegment.objects.order_by("pk").values()) == kept


@pytest.mark.parametrize("word", ["vombate", "wombat"])
@pytest.mark.slow
def test_a_match_in_a_transcript_or_its_translation_leads_to_the_moment(client, word):
    said = transcript(making.pseudonymous())
    row = f"{said.slug}_2"
    url = f"/transcripts/{said.slug}/?t=4,9.5#{row}"
    assert places(client, word) == [("Transcript of Talk, 0:04", url)]
    assert "O vombate" in client.get(url).text.partition(f'id="{row}"')[2].partition("</div>")[0]


@pytest.mark.slow
def test_a_transcript_without_times_leads_to_its_paragraph(client):
    said = transcript(making.pseudonymous(), original="One.\n\nTwo.\n\nA quokka.", translation="")
    url = f"/transcripts/{said.slug}/#{said.slug}_3"
    assert places(client, "quokka") == [("Transcript of Talk", url)]


@pytest.mark.slow
def test_a_transcript_goes_from_search_with_its_consent(client, as_curator):
    person = making.pseudonymous()
    transcript(person)
    assert places(client, "vombate")
    making.consent(person, "voice", given_on="2021-01-01")
    assert is_secret(client, "vombate")
    assert places(as_curator, "vombate")


@pytest.mark.slow
def test_a_name_goes_from_books_and_transcripts_when_it_is_hidden(client, as_curator):
    person = making.informant("Odete Gomes", *USES, consent="named")
    transcript(person)
    book("As Odete Gomes plays it.")
    assert len(places(client, "odete")) == 2
    edit(Informant, person.key, consent="pseudonym", pseudonym="Quokka")
    assert is_secret(client, "odete")
    assert places(as_curator, "odete") == []
    assert len(places(client, "quokka")) == 2


@pytest.mark.slow
def test_erasure_reaches_the_index(client, as_editor, django_capture_on_commit_callbacks):
    person = making.informant("Odete Gomes", *USES, consent="named")
    transcript(person)
    book("As Odete Gomes plays it.")
    erasure = {"confirmation": "erase", "testimony": "on", "mentions": "on"}
    with django_capture_on_commit_callbacks(execute=True):
        as_editor.post(f"/desk/informants/{person.key}/erase/", erasure)
    assert list(TextSegment.objects.values_list("words", "text")) == [
        ("as erased plays it ", "As [erased] plays it.")
    ]
    assert places(as_editor, "vombate") == []


@pytest.mark.slow
def test_a_cited_moment_shows_its_words_while_the_transcript_is_open(client, as_curator):
    person = making.pseudonymous()
    said = transcript(person)
    span = {"recording": said.recording.key, "starts_at": 3.8, "ends_at": 9.7}
    moment = making.passage(said.source, person, **span)
    pages = [moment.get_absolute_url(), making.claim_on(moment).get_absolute_url()]
    words = "O vombate dá, diz Player I. The wombat deals. From the transcript"
    for page in map(client.get, pages):
        assert words in text_of(page)
        assert "Quem" not in page.text
        assert "depois" not in page.text
        assert f"/transcripts/{said.slug}/?t=3.8,9.7#{said.slug}_2" in page.text
    edit(Transcript, said.key, embargoed_until="2999-01-01")
    assert not any("ombat" in client.get(page).text for page in pages)
    assert f"{words} under embargo" in text_of(as_curator.get(pages[0]))


def test_a_change_writes_only_the_segments_that_differ(client):
    text = book(f"{FILLER * 3}A wombat.")
    TextSegment.objects.update(words="untouched")
    edit(SourceText, text.key, content=f"{FILLER * 3}A bilby.")
    words = TextSegment.objects.order_by("pk").values_list("words", flat=True)
    assert [each.strip() for each in words] == [*["untouched"] * 3, "a bilby"]
