"""A cited link shows the page as it was, within what may be shown today."""

import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import (
    Claim,
    Convention,
    Demonstration,
    Event,
    Example,
    Game,
    Link,
    Pack,
    Parameter,
    RankName,
    SuitName,
    Term,
    Variant,
)
from sources.models import Informant, Language, Passage, Person, Region, Source, Transcript
from sources.records.documents import fields_of
from tests.editing import add, edit, rival, stored
from tests.fieldwork.making import claim_on, file, informant, interview, passage, pseudonymous
from tests.games.witnessed.noting import witnessed
from tests.reading import links_of, text_of
from tests.workbooks import xml_of

pytestmark = pytest.mark.django_db

MANILHA = "/variants/manilha-macao/"
PAST = "This is a past version"
PROSE = (
    "note",
    "summary",
    "statement",
    "description",
    "question",
    "title",
    "name",
    "headword",
    "credit",
)


def cited_link(page):
    return html.unescape(re.search(r'class="address" href="(/[^"]*\?version[^"]*)', page.text)[1])


def body(page):
    """From the heading to the line about its review, less what names the version."""
    assert page.status_code == 200
    shown = page.text.partition("<h1")[2].partition('class="standing"')[0]
    shown = re.sub(r'(?s)<form class="fields".*?</form>', "", shown)
    shown = re.sub(r"version=\d+(&amp;as_of=[\w.]+)?(&amp;)?", "", shown).replace('?"', '"')
    return " ".join(shown.split())


def assert_kept(client, record):
    model = type(record)
    then = client.get(record.get_absolute_url())
    edit(model, record.key, **{next(name for name in PROSE if name in fields_of(model)): "Xyzzy"})
    cited = client.get(cited_link(then))
    assert body(cited) == body(then)
    assert PAST in cited.text
    assert "Xyzzy" not in cited.text


@pytest.mark.parametrize(
    "model",
    [
        *(Claim, Convention, Demonstration, Event, Example, Game, Link, Pack, Parameter, RankName),
        *(SuitName, Term, Informant, Language, Passage, Person, Region, Source),
    ],
)
def test_each_kind_of_record_has_the_page_that_it_had(client, model):
    assert_kept(client, model.objects.public().first())


@pytest.mark.slow
def test_so_has_each_kind_of_fieldwork(client):
    source = interview(pseudonymous())
    heard = file(source)
    written = add(Transcript, source=source.key, recording=heard.key, original="Deal them.")
    for record in (heard, written, witnessed()):
        assert_kept(client, record)


@pytest.mark.slow
def test_a_variant_has_its_rules_and_witnesses_as_they_were_and_nothing_is_written(client):
    core = stored(Claim, "manilha-macao-follow-suit")
    edit(Passage, "amaro-manilha-deal", repeats="bluteau-naipe", repeat_reason="For the test.")
    then = client.get(MANILHA)
    assert "Bluteau" in body(then)
    edit(Passage, "amaro-manilha-deal", summary="Xyzzy.", repeats=None, repeat_reason="")
    edit(Claim, core.key, statement="Xyzzy.", basis="editorial", rationale="Why.", citations=[])
    add(Claim, **rival(adopted=True))
    edit(Source, stored(Passage, "amaro-manilha-deal").source.key, citation_label="Xyzzy 1")
    edit(Example, Example.objects.filter(variant=core.variant).first().key, title="Xyzzy")
    edit(Pack, core.variant.claims.get(parameter__slug="pack", adopted=True).value, name="Xyzzy")
    assert stored(Variant, "manilha-macao").reconstruction
    with CaptureQueriesContext(connection) as queries:
        cited = client.get(cited_link(then))
    assert body(cited) == body(then)
    assert cited_link(cited) == cited_link(then)
    assert {query["sql"].split()[0].lstrip("(") for query in queries} <= {"SELECT", "WITH"}
    (apparatus,) = (link for link in links_of(cited) if link.startswith(f"{MANILHA}apparatus/"))
    assert "Xyzzy" not in body(client.get(apparatus))
    assert "Xyzzy" in body(client.get(MANILHA))


def test_a_link_to_what_has_not_changed_says_so(client):
    page = client.get(cited_link(client.get("/terms/kuda/")))
    assert "still the present one" in text_of(page)
    assert PAST not in page.text


@pytest.mark.parametrize("after", [".", ").", ",", "%E2%80%9D", "%20"])
def test_a_link_survives_the_punctuation_that_is_copied_with_it(client, after):
    edit(Region, "perak", name="Xyzzy")
    assert "Perak" in body(client.get(f"/regions/perak/?version=1{after}"))
    assert client.get(cited_link(client.get("/terms/kuda/")) + after).status_code == 200


def test_a_past_version_is_cited_as_that_version_in_every_style(client):
    edit(Region, "perak", name="Xyzzy")
    page = client.get("/regions/perak/?version=1")
    assert 'hx-get="/regions/perak/cite/?version=1&amp;style=mla"' in page.text
    assert "‘Perak’" in text_of(client.get("/regions/perak/cite/?version=1&style=mla"))
    (item,) = client.get("/regions/perak/cite/?version=1&format=json").json()
    assert (item["title"], item["version"]) == ("Perak", "1")


def test_a_page_that_works_on_today_s_record_leads_to_the_past_page(client):
    assert client.get(f"{MANILHA}sheet/?version=1")["Location"] == f"{MANILHA}?version=1"


def test_what_has_been_withdrawn_since_is_left_out(client):
    claim = add(Claim, **rival())
    link = cited_link(client.get(MANILHA))
    edit(Claim, claim.key, status="withdrawn")
    assert "earns nothing of its own" not in body(client.get(link))


def test_words_that_were_open_then_follow_today_s_rights(client):
    source = add(Source, title="A work", rights="open")
    said = add(Passage, source=source.key, locator="p. 1", summary="It says.", quotation="Xyzzy")
    link = cited_link(client.get(claim_on(said).get_absolute_url()))
    edit(Passage, said.key, locator="p. 2")
    assert "Xyzzy" in client.get(link).text
    edit(Source, source.key, rights="restricted")
    for path in (link, f"{said.get_absolute_url()}?version=1"):
        page = body(client.get(path))
        assert "p. 1" in page
        assert "Xyzzy" not in page


def test_a_passage_moved_from_an_open_work_does_not_show_the_words_of_a_restricted_one(client):
    works = [add(Source, title=rights, rights=rights) for rights in ("open", "restricted")]
    said = add(Passage, source=works[0].key, locator="p. 1", summary="It says.", quotation="Xyzzy")
    edit(Passage, said.key, source=works[1].key)
    page = client.get(f"{said.get_absolute_url()}?version=1")
    assert works[0].get_absolute_url() in links_of(page)
    assert "Xyzzy" not in page.text


def test_a_name_that_was_hidden_since_is_masked_in_the_evidence_too(client):
    speaker = informant("Odete Gomes", "words", "name", consent="named")
    said = passage(interview(speaker), speaker, summary="Odete Gomes dealt.")
    link = cited_link(client.get(claim_on(said).get_absolute_url()))
    edit(Passage, said.key, summary="Reworded.")
    edit(Informant, speaker.key, consent="pseudonym", pseudonym="Player B")
    page = client.get(link).text
    assert "Player B dealt." in page
    assert not re.search("odete|gomes", page, re.IGNORECASE)


def test_a_link_does_not_tell_when_something_hidden_changed(client):
    link = cited_link(client.get("/terms/kuda/"))
    draft = add(Source, title="Unpublished", status="draft")
    add(Passage, source=draft.key, locator="p. 1", summary="Published, in a draft.")
    assert cited_link(client.get("/terms/kuda/")) == link


def test_a_past_page_s_download_is_of_the_past_too(client):
    edit(Region, "perak", name="Xyzzy")
    cells = xml_of(client.get("/regions/perak/?version=1&format=xlsx"))
    assert (b"Perak" in cells, b"Xyzzy" in cells) == (True, False)
