import pytest

from games.models import RankName, Sense, SuitName, Term
from sources.models import Language, Passage
from sources.records.changes.merging import Merge
from sources.records.changes.proposals import accept
from sources.records.history import Proposal
from sources.records.roles import OPERATOR, Author
from tests.editing import add
from tests.imports.files import (
    HEADER,
    imported,
    imported_words,
    outcomes,
    planned_words,
    said,
    sheet_data,
    workbook,
)
from tests.reading import text_of

pytestmark = pytest.mark.django_db

HEADINGS = HEADER.split(",")
CELLS = ["mão cheia", "Portuguese", "A full hand; also, a “sweep”", "Skeat 1900", "487"]
ROW = 'mão cheia,Portuguese,"A full hand; also, a “sweep”",Skeat 1900,487'
CLEAN = f"{HEADER}\n{ROW}\n"


def listed(*rows, more=""):
    return "\n".join([HEADER + more, *rows])


def joined(separator, *rows):
    return "\r\n".join(separator.join(f'"{cell}"' for cell in row) for row in rows)


SAVED = {
    "semicolons": joined(";", HEADINGS, CELLS).encode(),
    "Excel's hint": ("sep=;\r\n" + joined(";", HEADINGS, CELLS)).encode("cp1252"),
    "tabs in UTF-16": ("\t".join(HEADINGS) + "\r\n" + "\t".join(CELLS)).encode("utf-16"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "title, empty rows": f"Words, by source; 1900\n,,,,\n\n{HEADER}\n\n,,,,\n{ROW}\n,,\n".encode(),
    "headings retyped": f" HEADWORD , Language:,Definition,SOURCE*,Page,,\n{ROW},,".encode(),
    "columns reversed": joined(",", HEADINGS[::-1], CELLS[::-1]).encode(),
    "accents decomposed": CLEAN.replace("ã", "a\u0303").encode(),
    "workbook": workbook(
        Notes=[["Read me"]], Words=[["Title"], [], ["", *HEADINGS], ["", *CELLS[:4], 487]]
    ),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_list_reads_alike_however_it_was_saved(data):
    plan = planned_words(data)
    assert [row.record for row in plan.rows] == [dict(zip(HEADINGS, CELLS, strict=True))]
    assert not plan.errors


@pytest.mark.parametrize(
    ("cells", "encoding"),
    [(("天九", "用骨牌玩的遊戲"), "big5"), (("天九", "用骨牌玩的游戏"), "gbk")],
)
def test_a_list_from_chinese_excel_is_previewed_as_it_was_typed(cells, encoding):
    (row,) = planned_words(listed("{},,{},,".format(*cells)).encode(encoding)).rows
    assert (row.title, row.record["meaning"]) == cells


def test_rows_that_a_quotation_mark_has_swallowed_are_pointed_out():
    plan = planned_words(listed('rei,,"a king,,', "ás,,an ace,,", 'sete,,a 7",,', "dois,,a two,,"))
    assert [row.title for row in plan.rows] == ["rei", "dois"]
    assert any("One cell runs over lines 2 to 4." in each.message for each in plan.problems)


REFUSED = [
    ("headword,language,meaning,sauce,locator\n", 0, "no column headed “source”"),
    (f"{HEADER},Meaning\n", 0, "two columns for the meaning"),
    (listed("a,ms,b,,", "kuda,ms,horse, knight,skeat-1900,487"), 3, "“487” is under no heading"),
    (listed('a,ms,"open,skeat-1900,1', "b,ms,c,skeat-1900,2"), 2, "quotation mark is not closed"),
    (listed('a,ms,"two\nlines",,', "b,Malai,c,,"), 4, "Is it “malay”?"),
    (listed("a,ms,b,Nobody 1800,1"), 2, "No source has “Nobody 1800”"),
    (listed("a,ms,b,,487"), 2, "but no source"),
    (listed("a\x1b,ms,b,,"), 2, "control character"),
    (listed(",ms,b,,"), 2, "no headword"),
    (listed("a,ms,,,"), 2, "no meaning"),
    (listed("a" * 201 + ",ms,b,,"), 2, "at most 200"),
    (listed("a,ms,b,,,stars", more=",suit"), 2, "“stars” is not a suit"),
    (workbook(A=[HEADINGS, [*CELLS[:4], ("date", 45000)]]), 2, "made a date"),
    (workbook(A=[HEADINGS, CELLS], B=[HEADINGS, CELLS]), 0, "Name the sheet to read: “A”, “B”"),
    (b"\xd0\xcf\x11\xe0 an old workbook", 0, "Save it as XLSX or CSV"),
]


@pytest.mark.parametrize(("data", "line", "cause"), REFUSED, ids=[each[2] for each in REFUSED])
def test_a_refusal_names_its_line_and_its_cause(data, line, cause):
    ((at, message),) = said(planned_words(data), "error")
    assert at == line
    assert cause in message


def test_a_sheet_can_be_named_and_a_merged_cell_speaks_for_each_of_its_rows():
    rows = sheet_data([HEADINGS, CELLS, ["b", "ms", "c", "", 2]])
    merged = rows + '<mergeCells><mergeCell ref="D2:D3"/></mergeCells>'
    plan = planned_words(workbook(A=[HEADINGS, CELLS], B=merged), sheet="b")
    assert [row.record["source"] for row in plan.rows] == ["Skeat 1900", "Skeat 1900"]
    assert said(plan, "notice") == [(0, "The sheet “A” is not read.")]


def test_a_column_that_is_not_read_is_reported():
    plan = planned_words(listed(ROW + ",x", more=",Etymology"))
    assert said(plan, "notice") == [(1, "The column “Etymology” is not imported.")]


def test_languages_and_sources_are_matched_by_slug_name_or_code():
    imported("@book{Lee_99, title={Cards}, author={Lee, Mei}, doi={10.1/X}, isbn={0306406152}}")
    pairs = [("malay", "lee"), ("MALAY", "cards"), ("ms", "doi:10.1/x"), ("mala1479", "Lee_99")]
    pairs += [("Malay", "978-0-306-40615-7")]
    imported_words(listed(*(f"zz{n},{a},b,{b},1" for n, (a, b) in enumerate(pairs))))
    senses = Sense.objects.filter(term__headword__startswith="zz", term__language__slug="malay")
    assert senses.filter(citations__passage__source__slug="lee").count() == 5


def test_a_name_that_fits_two_records_is_not_guessed_at():
    add(Language, name="Baba Malay", tag="ms")
    ((_, message),) = said(planned_words(listed("a,ms,b,,")), "error")
    assert message == "“ms” fits more than one language. Give its slug: baba-malay, malay."


def test_rows_become_a_cited_term_with_its_senses_and_a_repeat_adds_nothing(client):
    text = listed(
        "<b>zap</b>,ms,First.,skeat-1900,p. 487,Perak; Selangor,zapp,Words <i>of</i> his",
        "<B>Zap</b>,ms,Second.,skeat-1900,p. 488,,,",
        "<b>zap</b>,ms,first,winstedt-1906,85,,,",
        "<b>zap</b>,ms,first,skeat-1900,487,,,",
        "<b>zap</b>,pt,First.,,,,,",
        more=",region,spellings,quotation",
    )
    assert outcomes(imported_words(text)) == ["new", "new", "addition", "duplicate", "new"]
    term = Term.objects.public().get(headword="<b>zap</b>", language__slug="malay")
    assert [[str(c) for c in s.citations.all()] for s in term.senses.all()] == [
        ["Skeat 1900, p. 487", "Winstedt 1906, 85"],
        ["Skeat 1900, p. 488"],
    ]
    assert sorted(region.slug for region in term.regions.all()) == ["perak", "selangor"]
    assert (term.review, term.spellings.get().form) == ("unreviewed", "zapp")
    assert Passage.objects.get(quotation="Words <i>of</i> his").anchor == ""
    assert "<b>zap" not in (page := client.get(term.get_absolute_url())).text
    assert "<b>zap</b>" in text_of(page)
    assert planned_words(text).changes == []


def test_a_term_that_was_merged_away_is_not_brought_back():
    text = listed("zap,ms,A sweep.,skeat-1900,1")
    imported_words(text)
    Merge(Term.objects.get(slug="zap"), Term.objects.get(slug="cheki")).carry_out([], OPERATOR)
    assert planned_words(text).changes == []


def test_a_suit_or_a_rank_makes_a_card_name_whose_meaning_is_not_called_literal():
    text = listed(
        "zati,ms,leaves,skeat-1900,487,♠,,Perak;Selangor,",
        "zuli,ms,hearts,skeat-1900,487,Hearts,,,cups",
        "zeri,ms,,skeat-1900,487,,king,,",
        more=",suit,rank,region,literal_meaning",
    )
    imported_words(text)
    names = SuitName.objects.public().filter(name__startswith="z", citations__isnull=False)
    assert list(names.values_list("suit", "region__slug", "literal_meaning", "note")) == [
        ("S", "perak", "", "leaves"),
        ("S", "selangor", "", "leaves"),
        ("H", None, "cups", ""),
    ]
    assert RankName.objects.get(name="zeri").rank == "K"
    assert planned_words(text).changes == []


def test_a_curator_s_additions_to_a_published_term_wait_for_an_editor(client, curator, editor):
    known = Sense.objects.get(term__slug="cheki").definition
    text = listed(
        "chĕki,ms,UNSEEN SENSE,skeat-1900,p. 1,",
        f'chĕki,ms,"{known}",chatto-1848,p. 999,UNSEENSPELLING',
        more=",spellings",
    )
    before = text_of(client.get("/terms/cheki/"))
    assert outcomes(imported_words(text, author=Author.of(curator))) == ["new", "addition"]
    assert text_of(client.get("/terms/cheki/")) == before
    assert planned_words(text, author=Author.of(curator)).changes == []
    for proposal in Proposal.objects.all():
        accept(proposal, Author.of(editor))
    after = text_of(client.get("/terms/cheki/"))
    assert "p. 999" in after
    assert "UNSEENSPELLING" in after
    assert "UNSEEN SENSE" not in after
