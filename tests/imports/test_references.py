import json

import pytest

from sources.bibliography.csl import item_of
from sources.bibliography.readers import limits
from sources.bibliography.styles import STYLES, reference
from sources.desk.imports.saving.writing import ImportAbortedError
from sources.models import Informant, Person, Source
from sources.records.changes.merging import Merge
from sources.records.history import Revision
from sources.records.roles import OPERATOR, Author
from tests.editing import add, edit
from tests.imports.files import applied, imported, outcomes, planned, ris, said
from tests.reading import text_of

pytestmark = pytest.mark.django_db

CARDS = ris("TI Naipes de Macau", "AU Conceição, José", "PY 1950", "LA Portuguese")


def csl(*items):
    return json.dumps([{"type": "book", "title": "Cards", **each} for each in items], indent=1)


def test_an_import_is_published_unreviewed_with_history_and_can_be_searched(client):
    imported(CARDS)
    source = Source.objects.public().get(slug="conceicao-1950")
    assert (source.citation_label, source.review) == ("Conceição 1950", "unreviewed")
    assert (source.language.slug, source.rights) == ("portuguese", "restricted")
    assert [str(part) for part in source.contributors.all()] == ["José Conceição (author)"]
    assert Revision.objects.get(key=source.key).reason == "Imported from file."
    assert "Conceição 1950" in text_of(client.get("/search/?q=naipes+de+macau"))


def test_a_work_is_known_again_after_a_name_in_it_has_been_masked():
    work = csl({"title": "Cards with Marta Valente", "author": [{"literal": "Marta Valente"}]})
    imported(work)
    add(Informant, name="Marta Valente")
    assert Source.objects.filter(title="Cards with [name withheld]").exists()
    assert outcomes(planned(work)) == ["duplicate"]


def test_a_curator_s_import_is_drafts_whatever_they_choose(curator):
    imported(CARDS, author=Author.of(curator), drafts=False)
    assert Source.objects.get(slug="conceicao-1950").status == "draft"
    assert Person.objects.get(slug="jose-conceicao").status == "draft"


def test_a_published_work_brings_its_author_out_of_draft():
    person = add(Person, family="Conceição", given="José", status="draft")
    imported(CARDS)
    assert Source.objects.get(slug="conceicao-1950").contributors.get().person == person
    assert Person.objects.public().filter(pk=person.pk).exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_file_reads_alike_however_it_was_saved(encoding, ending):
    plan = planned(CARDS.replace("\n", ending).encode(encoding))
    assert plan.rows[0].record["author"] == [{"family": "Conceição", "given": "José"}]
    assert any("Windows-1252" in m for _, m in said(plan, "notice")) == (encoding == "cp1252")


def test_repeating_an_import_adds_nothing_even_of_what_was_withdrawn():
    text = CARDS + ris("TI 牌") + ris("TI ???", "PY forthcoming") + ris("TI Vol", "VL 1")
    imported(text)
    edit(Source, "conceicao-1950", status="withdrawn")
    assert planned(text).changes == []


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ({"DOI": "10.1/AB"}, {"DOI": "https://doi.org/10.1/ab", "title": "Other"}, "DOI"),
        # The two forms of one ISBN, with the check digits worked by hand.
        ({"ISBN": "0-306-40615-2"}, {"ISBN": "978-0-306-40615-7 (pbk)", "title": "X"}, "ISBN"),
        (
            {"title": "Chĕki: a game", "author": [{"family": "van Berg", "given": "Jan"}]},
            {"title": "CHEKI. A <i>Game</i>", "author": [{"family": "Berg", "given": "J. van"}]},
            "title, author and year",
        ),
    ],
)
def test_a_duplicate_is_found_in_the_file_and_in_the_archive(first, second, shared):
    assert imported(csl(first, second)).rows[1].remark == f"The same {shared} as line 2."
    assert planned(csl(second)).rows[0].remark == f"The same {shared} as a source in the archive."


@pytest.mark.parametrize(
    ("common", "other"),
    [
        ({"type": "chapter", "ISBN": "9780306406157", "DOI": "10.1/book"}, {"title": "Dice"}),
        ({"ISBN": "9780306406157", "volume": "1"}, {"volume": "2"}),
        ({"issued": {"date-parts": [[1900]]}}, {"issued": {"date-parts": [[1965]]}}),
        ({"author": [{"literal": "Lee"}]}, {"author": [{"literal": "Tan"}]}),
        ({"DOI": "10.1/a"}, {"DOI": "10.1/b"}),
        ({"DOI": "n/a"}, {"title": "Dice"}),
    ],
)
def test_works_that_only_look_alike_are_both_added(common, other):
    assert outcomes(planned(csl(common, common | other))) == ["new", "new"]


def test_what_was_merged_away_is_not_brought_back():
    imported(CARDS)
    for model, gone, kept in [
        (Source, "conceicao-1950", "skeat-1900"),
        (Person, "jose-c", "skeat"),
    ]:
        pair = [model.objects.get(slug__contains=slug) for slug in (gone, kept)]
        Merge(*pair).carry_out([], OPERATOR)
    assert outcomes(imported(CARDS + CARDS.replace("Naipes", "Dados"))) == ["duplicate", "new"]
    assert Source.objects.get(title="Dados de Macau").contributors.get().person.family == "Skeat"


def test_a_year_in_words_stays_in_words_on_the_page_and_in_exports(client):
    plan = imported("@book{tan, author={Tan, Ah}, title={Cards}, year={forthcoming}}")
    source = Source.objects.get(slug="tan")
    assert (source.issued, source.citation_label) == ("", "Tan forthcoming")
    assert item_of(source)["issued"] == {"literal": "forthcoming"}
    assert "(forthcoming)" in text_of(client.get("/sources/tan/"))
    assert "“forthcoming”" in said(plan, "notice")[0][1]


def test_what_fits_no_column_is_kept_and_reported():
    odd = {"type": "scroll", "volume": "v" * 101, "URL": "javascript:alert(1)", "medium": "silk"}
    plan = imported(csl(odd | {"id": "Key_1", "language": "Klingon"}))
    assert Source.objects.get(title="Cards").other_variables == {
        "volume": "v" * 101,
        "medium": "silk",
        "language": "Klingon",
        "citation-key": "Key_1",
        "custom": {"type": "scroll", "URL": "javascript:alert(1)"},
    }
    assert len(said(plan, "notice")) == 3


def test_a_type_is_known_in_any_case_and_by_crossref_s_name():
    plan = planned(csl({"type": "Book"}, {"type": "journal-article"}))
    assert [row.record["type"] for row in plan.rows] == ["book", "article-journal"]


def test_each_error_has_its_line():
    text = '[\n{"title": "Fine"},\n\n{"type": "book"},\n7,\n{"title": "A\\u0000"}\n]'
    plan = planned(text)
    assert {line for line, _ in said(plan, "error")} == {4, 5, 6}
    assert outcomes(plan) == ["new", "refused", "refused"]
    assert said(planned('[\n{"title": "A"}\n{"title": "B"}]'), "error")[0][0] == 3


@pytest.mark.parametrize(
    "text", ['{"title": "Cards"}', '{"a": [1], "items": [{"title": "Cards"}]}']
)
def test_one_item_or_a_wrapped_list_is_csl_too(text):
    assert [row.title for row in planned(text).rows] == ["Cards"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"[]", "holds no records"),
        (b"%PDF-1.7", "is a PDF"),
        (b"<?xml version='1.0'?>", "is XML"),
        (b"%0 Book\n%T Cards", "EndNote"),
        (b"Skeat, Malay Magic, 1900.", "holds no reference"),
        pytest.param(b"[" * 5000 + b"]" * 5000, "nested", id="deep"),
    ],
)
def test_a_file_of_another_kind_is_named(data, cause):
    ((_, message),) = said(planned(data), "error")
    assert cause in message


@pytest.mark.parametrize("text", [CARDS * 3, "@book{a}" * 3, csl({}, {}, {})])
def test_too_many_records_are_refused(monkeypatch, text):
    monkeypatch.setattr(limits, "MAX_RECORDS", 2)
    assert "more than 2 records" in said(planned(text), "error")[0][1]


def test_a_failure_part_of_the_way_leaves_nothing():
    plan = planned(CARDS + ris("TI Second"))
    add(Source, title="In the way", slug="second")
    before = Revision.objects.count()
    with pytest.raises(ImportAbortedError, match="“second” cannot be saved"):
        applied(plan.changes)
    assert Revision.objects.count() == before
    assert not Person.objects.filter(family="Conceição").exists()


def test_namesakes_cost_no_more_queries_than_other_works(django_assert_max_num_queries):
    def volumes(numbers):
        return "".join(ris("TI Cards", "AU Lee, Mei", "PY 1900", f"VL {n}") for n in numbers)

    with django_assert_max_num_queries(1000) as first:
        imported(volumes(range(10)))
    with django_assert_max_num_queries(len(first)):
        imported(volumes(range(10, 20)))
    assert Source.objects.filter(slug="lee-1900-20").exists()


def test_markup_in_an_imported_source_stays_text_in_pages_and_formatted_citations(client):
    mark = "<img src=x onerror=1>"
    fields = ("title", "container-title", "publisher", "volume", "note", "publisher-place")
    names = {"author": [{"family": mark, "given": mark}], "issued": {"literal": mark}}
    imported(csl(dict.fromkeys(fields, mark) | names | {"id": "marked", "type": "chapter"}))
    for path in ["/sources/", "/sources/marked/"]:
        assert "<img src=x" not in (page := client.get(path)).text
        assert mark in text_of(page)
    for style in STYLES:
        assert "<img" not in client.get(f"/sources/marked/cite/?style={style}").text.lower()
        runs = reference(item_of(Source.objects.get(slug="marked")), style)
        assert mark in "".join(run for run, _ in runs).lower()
