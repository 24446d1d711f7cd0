import json

import pytest

from sources.models import Source
from sources.records.roles import Author
from tests.editing import add, edit
from tests.imports.files import imported, planned, ris

pytestmark = pytest.mark.django_db


def by_lee(*titles, year="1900"):
    return "".join(ris(f"TI {title}", "AU Lee, Mei", f"PY {year}") for title in titles)


def labels(text):
    return [str(Source.objects.get(key=key)) for _, key in imported(text).top_level]


def test_works_of_one_author_and_year_get_letters_within_a_file_and_across_files():
    assert labels(by_lee("Cards", "Dice", "Cards")) == ["Lee 1900", "Lee 1900b"]
    assert planned(by_lee("Tiles")).rows[0].detail == "Lee 1900c · book"
    assert labels(by_lee("Dice", "Tiles")) == ["Lee 1900c"]


@pytest.mark.parametrize("status", ["published", "draft", "withdrawn"])
def test_a_label_that_the_archive_has_in_any_status_or_case_is_not_given_again(status):
    add(Source, title="Other", citation_label="LEE 1900", status=status)
    add(Source, title="Lee 1900b", status=status)
    assert labels(by_lee("Cards")) == ["Lee 1900c"]


def test_a_label_that_waits_in_a_proposal_is_not_given(curator):
    edit(Source, "skeat-1900", Author.of(curator), citation_label="Lee 1900")
    assert labels(by_lee("Cards")) == ["Lee 1900b"]


@pytest.mark.parametrize(
    ("year", "label"), [("", "Lee"), ("1885?", "Lee 1885?"), ("1960s", "Lee 1960s")]
)
def test_a_label_that_does_not_end_in_a_year_gets_a_number(year, label):
    assert labels(by_lee("Cards", "Dice", year=year)) == [label, f"{label} (2)"]


def test_the_letters_end_before_one_that_would_make_a_decade():
    assert labels(by_lee(*range(20)))[-3:] == ["Lee 1900r", "Lee 1900 (19)", "Lee 1900 (20)"]


def test_a_label_from_another_archive_is_kept_only_if_it_is_free():
    own = ["Skeat 1900", "Skeat 1900b", "Old sheet", "x" * 120, "x" * 120]
    items = [
        {"title": f"Work {number}", "custom": {"vaza": {"citation_label": label}}}
        for number, label in enumerate(own)
    ]
    assert labels(json.dumps(items)) == [
        *("Skeat 1900b", "Skeat 1900c", "Old sheet"),
        *("x" * 120, "x" * 110 + " (2)"),
    ]
