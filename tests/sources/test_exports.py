"""References as Zotero's translators read them, and as the styles' manuals set them."""

from urllib.parse import parse_qs

import pytest

from sources.bibliography import bibtex, ris
from sources.bibliography.csl import item_of
from sources.bibliography.styles import reference
from sources.bibliography.tags import coins, meta_tags
from sources.models import Source
from tests.editing import add, delete, stored
from tests.imports.files import imported
from tests.reading import text_of

SILVA = {"family": "Silva", "given": "João da"}
CRUZ = {"family": "de la Cruz", "given": "Ana Maria"}
BODY = {"literal": "Straits Card Society"}
BOOK = {
    "id": "jogos",
    "type": "book",
    "title": "Jogos de cartas",
    "publisher": "Imprensa",
    "issued": {"date-parts": [[1900]]},
}


def bib_lines(**variables):
    return [line.strip(" ,") for line in bibtex.write([BOOK | variables]).splitlines()]


def ris_lines(**variables):
    return ris.write([BOOK | variables]).split("\r\n")


def styled(style, **variables):
    return "".join(
        f"*{run}*" if italic else run for run, italic in reference(BOOK | variables, style)
    )


def test_bibtex_has_a_doubtful_date_in_the_field_that_zotero_keeps_as_it_is():
    assert {"year = {1885?}", "date = {1885?}"} <= {*bib_lines(issued={"literal": "1885?"})}


@pytest.mark.parametrize(
    ("genre", "kind"),
    [
        ("MA thesis", "mastersthesis"),
        ("Ph.D. diss.", "phdthesis"),
        ("BA thesis", "thesis"),
        ("", "thesis"),
    ],
)
def test_a_thesis_is_of_its_own_degree_and_school(genre, kind):
    lines = bib_lines(type="thesis", genre=genre)
    assert (lines[0], "school = {Imprensa}" in lines) == (f"@{kind}{{jogos", True)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("issued", "year"),
    [
        *(("196X", "1960s (1960–1969)"), ("190X", "1900s (1900–1909)"), ("1885?", "1885?")),
        *(("../17XX", "up to the 18th century (1799)"), ("0710~", "c. 710 (0710)")),
    ],
)
def test_ris_has_a_year_of_four_digits_standing_alone_and_is_read_back(issued, year):
    text = ris.write([item_of(add(Source, title="Xyzzy", issued=issued, status="draft"))])
    assert f"PY  - {year}\r\n" in text
    delete(Source, "xyzzy")
    imported(text)
    assert stored(Source, "xyzzy").issued == issued.replace("190X", "1900/1909")


def test_ris_keeps_a_pamphlet_s_editor_and_a_book_s_pages():
    lines = ris_lines(type="pamphlet", editor=[SILVA], page="7-12")
    assert {"TY  - BOOK", "M2  - Type: pamphlet", "A3  - Silva, João da", "SP  - 7-12"} <= {*lines}
    assert "ED  - Silva, João da" in ris_lines(type="report", editor=[SILVA])


def test_an_interviewer_is_not_lost_where_a_format_has_no_field_for_one():
    interview = {"type": "interview", "interviewer": [SILVA]}
    assert "N1  - Interviewer: Silva, João da." in ris_lines(**interview)
    assert "note = {Interviewer: Silva, João da.}" in bib_lines(**interview)


def test_coins_has_keys_for_a_body_an_editor_pages_and_identifiers():
    chapter = {"type": "chapter", "author": [BODY], "editor": [SILVA], "page": "7–12"}
    fields = parse_qs(coins(BOOK | chapter | {"DOI": "10.1000/x", "ISBN": "0-306-40615-2"}))
    expected = {
        "rft.aucorp": ["Straits Card Society"],
        "rft.contributor": ["Silva, João da"],
        "rft.pages": ["7–12"],
        "rft.isbn": ["0-306-40615-2"],
        "rft_id": ["info:doi/10.1000/x"],
    }
    assert {key: fields.get(key) for key in [*expected, "rft.au"]} == expected | {"rft.au": None}
    thesis = parse_qs(coins(BOOK | {"type": "thesis", "genre": "MA thesis"}))
    assert thesis["rft_val_fmt"] == ["info:ofi/fmt:kev:mtx:dissertation"]
    assert (thesis["rft.inst"], thesis["rft.degree"]) == (["Imprensa"], ["MA thesis"])


def test_a_page_s_tags_have_its_pages_and_keep_each_name_whole():
    tags = dict(meta_tags(BOOK | {"author": [CRUZ], "editor": [BODY], "page": "7-12"}))
    assert (tags["citation_firstpage"], tags["citation_lastpage"]) == ("7", "12")
    assert tags["citation_author"] == "de la Cruz, Ana Maria;"
    assert tags["citation_editor"] == "Straits Card Society,"


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        ("apa", "Silva, J. da, & de la Cruz, A. M. (Eds.). (1900). *Jogos de cartas*. Imprensa."),
        (
            "chicago",
            "Silva, João da, and Ana Maria de la Cruz, eds. 1900. *Jogos de cartas*. Imprensa.",
        ),
        (
            "mla",
            "Silva, João da, and Ana Maria de la Cruz, editors. *Jogos de cartas*. Imprensa, 1900.",
        ),
    ],
)
def test_editors_are_named_once_as_editors_and_names_keep_their_case(style, expected):
    assert styled(style, editor=[SILVA, CRUZ]) == expected


@pytest.mark.parametrize("kind", ["book", "legislation"])
def test_a_work_with_no_author_begins_with_its_title(kind):
    assert styled("apa", type=kind) == "*Jogos de cartas*. (1900). Imprensa."


def test_no_label_is_printed_with_nothing_after_it():
    thesis = styled("apa", type="thesis", author=[CRUZ], genre="Master’s thesis")
    assert "*Jogos de cartas* [Master’s thesis" in thesis
    assert "dition" not in styled("chicago", type="interview", author=[BODY], interviewer=[CRUZ])


@pytest.mark.django_db
def test_a_work_is_cited_in_each_style_from_its_own_page(client):
    assert (
        'action="/sources/winstedt-1906/reference/"' in client.get("/sources/winstedt-1906/").text
    )
    starts = {
        "apa": "Winstedt, R. O. (1906).",
        "chicago": "Winstedt, R. O. 1906.",
        "mla": "Winstedt, R. O. ‘",
    }
    for style, start in starts.items():
        assert start in text_of(client.get(f"/sources/winstedt-1906/reference/?style={style}"))
    (item,) = client.get("/sources/winstedt-1906/reference/?format=json").json()
    assert item["type"] == "article-journal"
