import re

import pytest

from games.models import Claim
from sources.models import Passage, Source
from sources.records.roles import OPERATOR
from sources.texts.anchors import Words
from sources.texts.excerpts import attach_text
from sources.texts.reader import PAGE
from tests.editing import add, edit, rival
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db

TEXT = "A preface.\n\nThe <king> takes the trick. The queen\ndoes not.\n\nThe end."


def book(text=TEXT, rights="open"):
    source = add(Source, slug="book", title="Book", rights=rights)
    for slug, ends in {"both": ("The king", "does not"), "queen": ("The queen", "not")}.items():
        anchor = str(Words(text).anchor(*ends))
        add(Passage, slug=slug, source=source.key, locator="p. 1", summary=slug, anchor=anchor)
    attach_text(source, text, OPERATOR)
    return source


def highlights(page):
    return re.findall(r'href="/passages/(\w+)/"><mark>([^<]*)', page.text)


def test_the_chain_of_repetition_runs_from_maxwell_to_winstedt(client):
    page = client.get("/sources/winstedt-1906/")
    chain = [node.source.slug for node in page.context["lineage"].nodes]
    assert chain == ["maxwell-notes-and-queries", "skeat-1900", "winstedt-1906"]
    assert "Skeat 1900 repeats Maxwell (not seen)" in text_of(page)


def test_two_works_that_repeat_each_other_can_be_drawn(client):
    edit(Passage, "skeat-cards", repeats="winstedt-groundwork", repeat_reason="To see.")
    assert "Skeat 1900 repeats Winstedt 1906" in text_of(client.get("/sources/skeat-1900/"))


def test_a_source_lists_what_rests_on_it(client):
    links = links_of(client.get("/sources/winstedt-1906/"))
    assert {
        "/variants/chabut-31/",
        "/terms/terus/",
        "/suit-names/payong/",
        "/packs/cheki/",
    } <= links
    assert "/variants/manilha-macao/" not in links


def test_the_reader_highlights_passages_within_passages_and_leads_to_their_claims(client):
    book()
    cited = [{"passage": Passage.objects.get(slug="queen").key}]
    claim = add(Claim, **rival(citations=cited))
    page = client.get("/sources/book/read/")
    assert highlights(page) == [
        ("both", "The &lt;king&gt; takes the trick. "),
        ("queen", "The queen\ndoes not."),
    ]
    assert claim.get_absolute_url() in links_of(page)
    edit(Passage, "queen", status="draft")
    assert [slug for slug, _ in highlights(client.get("/sources/book/read/"))] == ["both"]


def test_a_restricted_text_is_read_by_curators_alone(client, as_curator):
    book(rights="restricted")
    assert client.get("/sources/book/read/").status_code == 404
    assert "/sources/book/read/" not in links_of(client.get("/sources/book/"))
    assert highlights(as_curator.get("/sources/book/read/"))


@pytest.mark.slow
def test_a_long_text_opens_at_its_first_passage_and_loses_nothing_between_pages(client):
    filler = "".join(f"Paragraph {number}.\n\n" for number in range(PAGE // 10))
    book(filler + TEXT)
    assert highlights(client.get("/sources/book/read/"))
    pages = "".join(client.get(f"/sources/book/read/?page={number}").text for number in (1, 2))
    assert re.findall(r"Paragraph (\d+)", pages) == [str(n) for n in range(PAGE // 10)]
