import pytest

from sources.bibliography.readers.references import read_references
from tests.imports.files import item, problems, ris


def titles(text):
    return [each.item["title"] for each in read_references(text, "file").references]


def test_a_byte_order_mark_hides_no_record_even_where_files_were_joined():
    assert titles(f"\ufeff{ris('TI One')}\ufeff{ris('TI Two')}") == ["One", "Two"]


def test_a_missing_end_loses_neither_record_and_is_reported():
    text = "TY  - BOOK\nTI  - One\nTY  - BOOK\nTI  - Two"
    assert titles(text) == ["One", "Two"]
    assert [line for line, _, message in problems(text) if "no ER" in message] == [1, 3]


def test_a_record_whose_type_is_not_its_first_line_is_whole():
    assert titles(ris("TI One") + "TI  - Two\nTY  - BOOK\nER  -\n") == ["One", "Two"]


@pytest.mark.parametrize(
    "line", ["TI - Cards", "TI  -Cards", "TI  – Cards", "  TI  -  Cards ", "TI\t- Cards"]
)
def test_a_tag_is_found_however_it_is_spaced(line):
    assert item(f"TY - BOOK\n{line}\nER -")["title"] == "Cards"


def test_a_blank_line_or_a_wrapped_one_stays_inside_its_record():
    found = item("TY  - BOOK\nTI  - Cards of\n  the Straits\n\nPY  - 1906\n\nER  -")
    assert (found["title"], found["issued"]) == ("Cards of the Straits", {"date-parts": [[1906]]})


@pytest.mark.parametrize(
    ("lines", "issued"),
    [
        (["Y2 2023/04/17/", "PY 1906"], [1906]),
        (["DA 2023/04/17", "PY 1906"], [1906]),
        (["DA 1906/06/02/", "PY 1906"], [1906, 6, 2]),
        (["PY 1906", "DA Jun 2"], [1906, 6, 2]),
        (["Y1 1906/06//"], [1906, 6]),
        (["PY 1906///Summer"], [1906]),
        (["DA 2 June 1906"], [1906, 6, 2]),
    ],
)
def test_no_other_date_passes_for_that_of_publication(lines, issued):
    assert item(ris(*lines))["issued"] == {"date-parts": [issued]}


def test_a_year_that_may_be_two_years_is_not_made_a_month():
    assert item(ris("PY 1911-12"))["issued"] == {"literal": "1911-12"}
    assert item(ris("PY 1911/12//"))["issued"] == {"date-parts": [[1911, 12]]}


def test_a_date_of_access_alone_leaves_the_work_undated():
    found = item(ris("Y2 2023/04/17/"))
    assert "issued" not in found
    assert found["accessed"] == {"date-parts": [[2023, 4, 17]]}


def test_a_chapter_keeps_its_book_its_series_and_their_editors_apart():
    lines = ("T3 Series", "T2 Book", "TI Chapter", "A2 Lee, Mei", "AU Tan, Ah", "A3 Cruz, Ana")
    assert item(ris(*lines, "SP 5", "EP 9", kind="CHAP")) == {
        "type": "chapter",
        "title": "Chapter",
        "container-title": "Book",
        "collection-title": "Series",
        "author": [{"family": "Tan", "given": "Ah"}],
        "editor": [{"family": "Lee", "given": "Mei"}],
        "collection-editor": [{"family": "Cruz", "given": "Ana"}],
        "page": "5-9",
    }


def test_the_same_tags_mean_other_things_in_a_book():
    found = item(ris("T2 Series", "A2 Lee, Mei", "A3 Cruz, Ana", "SP 212", "SN 0-306-40615-2"))
    assert (found["collection-title"], found["number-of-pages"]) == ("Series", "212")
    assert [found[role][0]["family"] for role in ("editor", "collection-editor")] == ["Cruz", "Lee"]
    assert found["ISBN"] == "0-306-40615-2"
    assert item(ris("A2 Lee, Mei"))["editor"] == [{"family": "Lee", "given": "Mei"}]
    assert item(ris("AU Lee, Mei", kind="EDBOOK"))["editor"] == [{"family": "Lee", "given": "Mei"}]


def test_a_journal_s_full_name_wins_over_its_abbreviation():
    found = item(ris("JA J. Cards", "JF Journal of Cards", "SN 0305-2133", kind="JOUR"))
    assert found["container-title"] == "Journal of Cards"
    assert (found["container-title-short"], found["ISSN"]) == ("J. Cards", "0305-2133")


@pytest.mark.parametrize("typed", ["Goodall and Son, Ltd.,", "Goodall and Son,, Ltd."])
def test_a_body_is_one_name(typed):
    assert item(ris(f"AU {typed}"))["author"] == [{"literal": "Goodall and Son, Ltd."}]


def test_what_has_no_place_is_kept_or_reported_by_line():
    text = "Export of May\n" + ris("UR http://a.org", "UR http://b.org", "C5 odd", "L1 C:/me/a.pdf")
    assert item(text)["custom"] == {"UR": "http://b.org", "C5": "odd"}
    assert sorted((line, message[:4]) for line, _, message in problems(text)) == [
        (1, "Text"),
        (4, "UR h"),
        (5, "C5 h"),
        (6, "L1 n"),
    ]


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("Pires, Ana.", [{"family": "Pires", "given": "Ana"}]),
        ("Pires, A. É.", [{"family": "Pires", "given": "A. É."}]),
        ("Pires, Wm.", [{"family": "Pires", "given": "Wm."}]),
        ("Clube de Macau.", [{"literal": "Clube de Macau"}]),
        ("Pires & Co.", [{"literal": "Pires & Co."}]),
        (
            "Ho, Kit; Pires, A.;",
            [{"family": "Ho", "given": "Kit"}, {"family": "Pires", "given": "A."}],
        ),
        ("Museum; Games Room", [{"literal": "Museum; Games Room"}]),
    ],
)
def test_names_are_read_as_catalogues_write_them(written, names):
    assert item(ris("TI Whist", f"AU {written}"))["author"] == names
