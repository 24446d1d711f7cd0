"""Small files that would take great time or memory. Each is read in a real child process."""

import json

import pytest

from sources.bibliography.readers import limits
from tests.imports.files import (
    HEADER,
    imported,
    planned,
    planned_words,
    ris,
    said,
    sheet_data,
    workbook,
)

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

HEADINGS = HEADER.split(",")


@pytest.fixture(autouse=True)
def _read_without_a_child_process():
    pass


def sheet(rows="", after=""):
    opening = sheet_data([HEADINGS, ["zap", "", "A sweep."]]).removesuffix("</sheetData>")
    return f"{opening}{rows}</sheetData>{after}"


def sharing_one_string(count):
    rows = (f'<row r="{n}"><c r="C{n}" t="s"><v>0</v></c></row>' for n in range(3, count + 3))
    return workbook(shared="x" * 500_000, Words=sheet("".join(rows)))


def refusal(plan):
    ((line, message),) = said(plan, "error")
    assert (line, plan.changes) == (0, [])
    return message


WORKBOOKS = {
    "one string in many cells": lambda: sharing_one_string(1500),
    "a far cell": lambda: workbook(A=sheet('<row r="99999"><c r="XFD99999"><v>1</v></c></row>')),
    "cells with no address": lambda: workbook(
        A=sheet(f'<row r="900000">{"<c/>" * 30}<c><v>1</v></c></row>')
    ),
}


@pytest.mark.parametrize("made", WORKBOOKS.values(), ids=WORKBOOKS)
def test_a_workbook_that_would_exhaust_memory_is_refused_with_the_limit(made):
    assert "within the limit of 300 MB of memory" in refusal(planned_words(made()))


def test_abbreviations_that_double_at_each_step_are_refused_with_the_limit():
    doubling = "".join(f"@string{{s{n + 1} = s{n} # s{n}}}\n" for n in range(28))
    text = f"@string{{s0 = {{ab}}}}\n{doubling}@book{{a, title=s28}}"
    assert "within the limit of 300 MB of memory" in refusal(planned(text))


SLOW = {
    "merged cells": lambda: planned_words(
        workbook(
            A=sheet(
                '<row r="90000"><c r="A90000"><v>1</v></c></row>',
                "<mergeCells>" + '<mergeCell ref="C2:C90000"/>' * 9000 + "</mergeCells>",
            )
        )
    ),
    "accents joined from short runs": lambda: planned(
        "@string{s = {"
        + "\u0301\u0323" * 50
        + "}}\n@book{a, title={A}, doi=s"
        + " # s" * 4000
        + "}"
    ),
}


@pytest.mark.parametrize("read", SLOW.values(), ids=SLOW)
def test_a_file_that_would_take_minutes_is_refused_with_the_limit(read, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.7)
    monkeypatch.setattr(limits, "SECONDS_PER_MB", 0)
    assert "within the limit of 0.7 seconds" in refusal(read())


def test_a_long_run_of_accents_is_refused_as_typed_and_as_json_escapes():
    marks = "\u0301\u0323" * 200_000
    for text in (ris("TI a" + marks), json.dumps({"title": marks})):
        assert "more than 100 accents" in refusal(planned(text))


def test_text_that_a_file_repeats_by_reference_counts_each_time():
    entries = "".join(f"@book{{k{n}, title={{{n}}}, abstract=long}}\n" for n in range(101))
    plans = [
        planned(f"@string{{long = {{{'x' * 500_000}}}}}\n{entries}"),
        planned_words(sharing_one_string(101)),
    ]
    assert all("limit of 50,000,000 characters" in refusal(plan) for plan in plans)


def test_ordinary_files_come_back_from_the_child_with_their_notices():
    words = planned_words(
        workbook(Words=[[*HEADINGS, "etymology"], ["zap", "ms", "A", "", "", "x"]])
    )
    assert [row.title for row in words.rows] == ["zap"]
    assert (1, "The column “etymology” is not imported.") in said(words, "notice")
    joined = f"@book{{a, title={{Caf\\'e}}, abstract={{{'word ' * 500}}} # {{end}}}}"
    assert planned(joined).rows[0].record["abstract"] == "word " * 500 + "end"


def test_a_list_of_names_with_others_many_times_over_is_read():
    plan = planned(f"@book{{a, title={{Cards}}, author={{Lee, Mei{' and others' * 2000}}}}}")
    assert plan.rows[0].record["custom"] == {"names-incomplete": True}


def chain(*witnesses):
    own = ({"consulted": False, "known_through": f"w{each}"} for each in witnesses)
    return json.dumps(
        [{"id": f"w{n}", "title": f"W{n}", "custom": {"vaza": each}} for n, each in enumerate(own)]
    )


def test_works_known_through_each_other_are_linked_without_walking_the_chain(
    django_assert_max_num_queries,
):
    with django_assert_max_num_queries(10_000) as short:
        imported(chain(*range(-1, 29)).replace('"w', '"v').replace('"W', '"V'))
    with django_assert_max_num_queries(2 * len(short)):
        imported(chain(*range(-1, 57)))


def test_works_known_through_each_other_in_a_circle_are_an_error():
    assert said(planned(chain(1, 0)), "error") == [(1, "It is known through itself, in a circle.")]
