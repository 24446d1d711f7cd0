"""What the archive exports, it reads back; and nothing that it is given makes it fail."""

import json
import unicodedata

import pytest
from django.db import transaction
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from games.desk.imports.words import plan_words
from sources.bibliography import ris
from sources.bibliography.csl import item_of
from sources.bibliography.csl_schema import CSL_ROLES, CSL_TYPES
from sources.bibliography.downloads import DOWNLOADS
from sources.desk.imports.references.planning import plan_references
from sources.models import Person, Source
from sources.records.documents import document_of
from tests.editing import add, delete
from tests.imports.files import HEADER, applied, imported, planned, workbook

pytestmark = pytest.mark.django_db

#: Shrinking a failure through the database would take minutes.
UNSHRUNK = settings(phases=[Phase.generate])
PIECES = [
    *"aZ7ĕçЖ牌\\{}%&$#_~^`'\"@,;=<>-–—!?.",
    *(" ", " and ", "--", "''", "\\u e", "ER  - ", "others", "Not seen", "1900"),
]
words = (
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=8)
    .map(lambda pieces: unicodedata.normalize("NFC", " ".join("".join(pieces).split())))
    .filter(bool)
)
maybe = st.just("") | words
DATES = ["", "1906", "1906-06", "1906-06-02", "0868", "1885?", "1900~", "196X", "17XX", "../1885"]
DATES += ["1960/1979", "1900-05-02~/1906%", "1900/.."]
#: RIS cannot mark a comma within the family name of someone who has a given name too.
names = st.tuples(words, st.just("")) | st.tuples(
    words.filter(lambda w: "," not in w), words
).filter(lambda name: name[1].strip(",") == name[1])
#: The documented fields of RIS and BibTeX, with `VARIABLES` and the contributors.
SHARED = {
    "title": words,
    "container_title": maybe,
    "volume": maybe,
    "issue": maybe,
    "page": st.sampled_from(["", "7", "487-493", "xi-xiv", "3, 5"]),
    "publisher": maybe,
    "publisher_place": maybe,
    "issued": st.sampled_from(DATES),
    "language": st.sampled_from([None, "malay", "chinese"]),
    "doi": st.sampled_from(["", "10.1000/a_b--c<1>%2F"]),
    "isbn": st.sampled_from(["", "0-306-40615-2", "9780306406157"]),
    "address": st.sampled_from(["", "https://example.org/~tan/old%20games?a=1&b_c=$2#d"]),
    "note": maybe.filter(lambda note: not note.startswith("Not seen")),
    "other_variables": st.dictionaries(st.sampled_from(["collection-title", "edition"]), words),
}
EVERY = SHARED | {
    "citation_label": maybe,
    "note": maybe,
    "not_established": maybe,
    "rights": st.sampled_from(["open", "restricted"]),
    "rights_note": maybe,
    "consulted": st.booleans(),
    "issued": st.sampled_from([*DATES, "1985-21", "-0333"]),
    "other_variables": st.fixed_dictionaries(
        {},
        optional={
            "annote": words,
            "number": words | st.integers(0, 9),
            "custom": st.fixed_dictionaries({"x": words | st.integers(0, 9)}),
        },
    ),
}


def sources(columns, types, roles):
    people = st.lists(st.tuples(st.sampled_from(roles), names), max_size=3)
    return st.tuples(st.fixed_dictionaries(columns | {"type": st.sampled_from(types)}), people)


def facts(source):
    parts = sorted(source.contributors.all(), key=lambda part: part.role)
    people = [(part.role, part.person.family, part.person.given) for part in parts]
    return document_of(source) | {"contributors": people}


def there_and_back(columns, people, ending):
    with transaction.atomic():
        parts = [
            {"role": role, "person": add(Person, family=family, given=first).key}
            for role, (family, first) in people
        ]
        source = add(Source, slug="there", contributors=parts, status="draft", **columns)
        before, text = facts(source), DOWNLOADS[ending].write([item_of(source)])
        delete(Source, "there")
        imported(text, drafts=True)
        after = facts(Source.objects.get(slug="there"))
        transaction.set_rollback(True)
    return before, after


@settings(UNSHRUNK, max_examples=20)
@given(sources(EVERY, CSL_TYPES.split(), CSL_ROLES.split()))
@pytest.mark.slow
def test_csl_json_gives_back_the_same_source(source):
    before, after = there_and_back(*source, "json")
    assert after == before


@pytest.mark.parametrize(
    ("ending", "types"), [("ris", list(ris.TYPES)), ("bib", CSL_TYPES.split())]
)
@settings(UNSHRUNK, max_examples=20)
@given(data=st.data())
@pytest.mark.slow
def test_ris_and_bibtex_give_back_the_documented_fields(ending, types, data):
    source = data.draw(sources(SHARED, types, ["author", "editor", "translator"]))
    before, after = there_and_back(*source, ending)
    assert after | {"citation_label": ""} == before


@pytest.mark.parametrize("ending", DOWNLOADS)
def test_the_archive_s_own_bibliography_adds_nothing_to_it(ending):
    text = DOWNLOADS[ending].write([item_of(source) for source in Source.objects.all()])
    plan = planned(text)
    assert (plan.errors, plan.changes, len(plan.rows)) == (0, [], Source.objects.count())


def test_a_work_is_linked_again_to_the_one_that_reports_it():
    witness = add(Source, title="Witness", status="draft")
    lost = add(Source, title="Lost", status="draft", consulted=False, known_through=witness.key)
    text = json.dumps([item_of(lost), item_of(witness)])
    delete(Source, "lost")
    delete(Source, "witness")
    imported(text)
    assert Source.objects.get(slug="lost").known_through.slug == "witness"


FRAGMENTS = [
    *("TY  - BOOK\n", "TI  - a\n", "AU  - ", "PY  - ", "ER  - \n", "@book{", "@string{", "k,"),
    *("title={a},", "author=", "crossref=k", "year=", HEADER + "\n", "a,ms,b,skeat-1900,1\n"),
    *'{}[]"#%\\$,;=\n\t ~a1\ufeff',
]
VARIABLES = ["type", "id", "author", "issued", "URL", "note", "custom", "language", "accessed"]
INNER = ["family", "literal", "date-parts", "raw", "season", "vaza", "consulted", "issued", "note"]
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(INNER), inner),
    max_leaves=6,
)
BOOK = workbook(Words=[HEADER.split(","), ["a", "ms", "b", "skeat-1900", 1]])
files = st.one_of(
    st.binary(max_size=40),
    st.lists(st.sampled_from(FRAGMENTS), max_size=14).map(lambda each: "".join(each).encode()),
    st.dictionaries(st.sampled_from(VARIABLES), json_values, max_size=4).map(
        lambda item: json.dumps([{"title": "a"} | item]).encode()
    ),
    st.integers(4, len(BOOK) - 1).map(lambda at: BOOK[:at] + b"\xff" + BOOK[at + 1 :]),
)


@settings(UNSHRUNK, max_examples=60)
@given(files)
@pytest.mark.slow
def test_any_bytes_are_imported_or_refused_with_a_message(data):
    for planner in (plan_references, plan_words):
        with transaction.atomic():
            plan = planned(data, planner)
            assert plan.rows or plan.errors
            applied([] if plan.errors else plan.changes)
            transaction.set_rollback(True)
