import re
from urllib.parse import parse_qs

import pytest

from games.models import Claim, Sense, Term
from sources.bibliography import bibtex, ris
from sources.bibliography.styles import STYLES, reference
from sources.bibliography.tags import coins
from sources.models import Informant, Passage, Region, Source
from tests.editing import add, edit, rival
from tests.reading import links_of, text_of

database = pytest.mark.django_db

BOOK = {
    "id": "skeat-1900",
    "type": "book",
    "title": "Malay Magic",
    "author": [{"family": "Skeat", "given": "Walter William"}],
    "publisher": "Macmillan",
    "publisher-place": "London",
    "issued": {"date-parts": [[1900]]},
}
CHAPTER = BOOK | {"type": "chapter", "page": "487–493"}


def version_link(client, path):
    return next(link for link in links_of(client.get(path)) if link.startswith(f"{path}?version"))


def meta(page):
    return dict(re.findall(r'<meta name="([\w.]+)" content="([^"]*)"', page.content.decode()))


@pytest.mark.parametrize(
    ("style", "before", "after"),
    [
        ("apa", "Skeat, W. W. (1900). ", ". Macmillan."),
        ("chicago", "Skeat, Walter William. 1900. ", ". London: Macmillan."),
        ("mla", "Skeat, Walter William. ", ". Macmillan, 1900."),
    ],
)
def test_a_book_is_cited_as_its_style_requires(style, before, after):
    assert reference(BOOK, style) == [(before, False), ("Malay Magic", True), (after, False)]


def test_bibtex_escapes_what_tex_would_read_and_keeps_a_body_s_name_whole():
    item = BOOK | {
        "title": "50% & {more}",
        "author": [{"literal": "Smith and Sons"}],
        "URL": "http://x/a_b%20",
    }
    assert bibtex.write([item]).splitlines() == [
        "@book{skeat-1900,",
        "  author = {{Smith and Sons}},",
        r"  title = {{50\% \& \textbraceleft{}more\textbraceright{}}},",
        "  year = {1900},",
        "  publisher = {Macmillan},",
        "  address = {London},",
        "  url = {http://x/a_b%20},",
        "}",
    ]


def test_ris_opens_and_closes_each_record_and_lets_no_text_begin_a_line():
    lines = ris.write([CHAPTER | {"title": "One\nER  - two"}]).split("\r\n")
    assert (lines[0], lines[-3]) == ("TY  - CHAP", "ER  - ")
    expected = {"AU  - Skeat, Walter William", "TI  - One ER - two", "SP  - 487", "EP  - 493"}
    assert expected <= set(lines)


def test_coins_describes_a_book_as_openurl_does():
    fields = parse_qs(coins(BOOK))
    assert fields["rft_val_fmt"] == ["info:ofi/fmt:kev:mtx:book"]
    assert (fields["rft.btitle"], fields["rft.date"]) == (["Malay Magic"], ["1900"])


@database
def test_a_record_is_cited_with_the_archive_s_title_and_editors(client, settings):
    settings.ARCHIVE_TITLE, settings.ARCHIVE_EDITORS = "Cards <i>", ["Doe, Jane", "A Society"]
    assert "in Cards <i>, edited by Jane Doe and A Society" in text_of(client.get("/terms/kuda/"))
    for style in STYLES:
        page = client.get(f"/terms/kuda/cite/?style={style}")
        assert text_of(page).count("Doe") == 1
        assert "/terms/kuda/?version=1" in text_of(page)
        assert b"Cards &lt;" in page.content
    (item,) = client.get("/terms/kuda/cite/?format=json").json()
    assert item["editor"] == [{"family": "Doe", "given": "Jane"}, {"literal": "A Society"}]
    assert client.get("/terms/kuda/cite/?style=house").status_code == 400


@database
def test_zotero_is_offered_the_work_on_a_source_s_page_and_the_entry_elsewhere(client):
    tags = meta(client.get("/sources/winstedt-1906/"))
    assert tags["citation_author"] == "Winstedt, R. O."
    assert tags["citation_publication_date"] == "1906/06"
    assert tags["citation_journal_title"].startswith("Journal of the Straits Branch")
    tags = meta(client.get("/variants/trup-malaya/"))
    assert tags["citation_title"] == "Main trup in Malaya (reconstruction)"
    assert tags["DC.type"] == "encyclopediaArticle"
    assert b"Z3988" in client.get("/sources/").content
    assert b"Z3988" not in client.get("/sources/winstedt-1906/").content


@database
def test_a_variant_s_bibliography_has_what_it_cites_and_what_that_repeats(client):
    works = ["maxwell-notes-and-queries", "skeat-1900", "winstedt-1906"]
    address = "/variants/daun-tiga-perak/bibliography"
    items = client.get(f"{address}.json").json()
    assert [item["id"] for item in items] == works
    assert items[0]["issued"] == {"literal": "1885?"}
    assert items[0]["note"].startswith("Not seen; known through Skeat 1900.")
    assert re.findall(r"@\w+\{(.+),", client.get(f"{address}.bib").text) == works
    assert re.findall(r"ID  - (\S+)", client.get(f"{address}.ris").text) == works


@database
@pytest.mark.parametrize("junk", [7, "text", [1, "a"], {"date-parts": [["x"]]}, {"literal": 3}])
def test_whatever_other_variables_hold_a_source_can_be_taken_away(client, junk):
    names = ("author", "editor", "issued", "accessed", "page", "note", "URL", "language")
    source = add(Source, title="Odd", other_variables=dict.fromkeys(names, junk))
    for path in ("", "reference.bib", "reference.ris", "reference.json"):
        assert client.get(source.get_absolute_url() + path).status_code == 200
    assert client.get("/sources/").status_code == 200


@database
@pytest.mark.slow
def test_a_link_to_a_variant_s_version_keeps_the_claims_of_that_moment(client):
    first = version_link(client, "/variants/manilha-macao/")
    edit(Claim, "manilha-macao-lead", statement="Reworded.")
    add(Claim, **rival())
    second = version_link(client, "/variants/manilha-macao/")
    edit(Claim, "manilha-macao-lead", statement="Reworded again.")
    then, later = text_of(client.get(first)), text_of(client.get(second))
    assert "The dealer plays the first card." in then
    assert "earns nothing of its own" not in then
    assert "Reworded." in later
    assert "earns nothing of its own" in later
    assert client.get(first + "x").status_code == 404


@database
def test_a_link_to_a_term_s_version_keeps_its_senses(client):
    link = version_link(client, "/terms/ekor/")
    edit(Term, "ekor", headword="Renamed", slug="renamed")
    edit(Sense, "ekor", definition="Reworded.")
    page = text_of(client.get(link, follow=True))
    assert "Terms ekor" in page
    assert "Renamed" not in page
    assert "Reworded" not in page


@database
def test_a_past_version_gives_away_nothing_that_is_hidden_now(client):
    informant = edit(Informant, "alzira-rocha", consent="pseudonym", pseudonym="Player A")
    edit(Passage, "amaro-manilha-rank", quotation="SECRET")
    edit(Region, "macao", name="SECRET", status="draft")
    for path in (
        f"{informant.get_absolute_url()}?version=1",
        "/passages/amaro-manilha-rank/?version=2",
    ):
        page = client.get(path)
        assert page.status_code == 200
        assert not re.search("alzira|secret|One of four", page.text, re.IGNORECASE)


@database
def test_what_was_hidden_in_a_version_stays_hidden_once_the_informant_is_named(client):
    informant = add(Informant, name="Ana", description="SECRET", consent="pseudonym", pseudonym="B")
    named = edit(Informant, informant.key, consent="named", description="")
    assert "SECRET" not in client.get(f"{named.get_absolute_url()}?version=1").text


@database
def test_a_past_version_does_not_undo_an_editor_s_care_for_an_informant(client):
    name = "Bárbara de Jesus"
    edit(Claim, "manilha-macao-lead", statement=f"{name} leads.")
    assert name in client.get("/claims/manilha-macao-lead/?version=2").text
    assert "Misericórdia" in client.get("/informants/barbara-de-jesus/?version=1").text
    edit(Claim, "manilha-macao-lead", statement="The dealer leads.")
    hidden = edit(
        Informant, "barbara-de-jesus", consent="pseudonym", pseudonym="Player B", region=None
    )
    past = text_of(client.get("/claims/manilha-macao-lead/?version=2"))
    assert "Player B leads." in past
    assert name not in past
    past = text_of(client.get(f"{hidden.get_absolute_url()}?version=1"))
    assert "Player B" in past
    assert "Misericórdia" not in past


@database
def test_a_past_version_gives_its_dates_in_words(client):
    assert "1960s–1970s" in client.get("/variants/solo-macao/?version=1").text
