"""A new archive is loaded in bulk, and ends as if each entry had gone through `apply_change`."""

import io
import shutil
from contextlib import contextmanager
from unittest import mock

import pytest
from django.apps import apps
from django.db import connection, models, transaction

from archive.operations import installation
from archive.operations.corpus import first_load, loader
from archive.operations.corpus.entries import read_corpus
from archive.operations.corpus.yaml_file import CorpusError
from games.models import Variant
from sources.models import Passage, Region, Revision
from sources.records.record import record_models
from tests.archive.dumps.archives import Archive
from tests.editing import add, delete
from tests.shipped import empty_archive, empty_database

pytestmark = pytest.mark.django_db

SOUND = """\
regions:
  - {key: perak, name: Perak}
sources:
  - key: book
    title: A book
    passages:
      - {key: page, locator: p. 1, summary: The rules.}
      - {key: draft, locator: p. 2, summary: More rules., status: draft}
games:
  - {key: trup, name: Trup}
parameters:
  - {key: lead, name: Lead, question: Who leads, kind: choice, choices: [{value: dealer, label: D}]}
variants:
  - {key: trup-perak, game: trup, name: Trup in Perak, engine: manilha}
"""


def claims(*fields):
    """A file with a claim for each of these, from line 6 on."""
    lines = [
        f"      - {{key: c{number}, parameter: lead, statement: S, {each}}}\n"
        for number, each in enumerate(fields, 1)
    ]
    return "variants:\n  - key: v\n    game: trup\n    name: V\n    claims:\n" + "".join(lines)


@pytest.fixture
def write_corpus(settings, tmp_path):
    settings.CORPUS_DIR = tmp_path
    (tmp_path / "a.yaml").write_text(SOUND, "utf-8")
    return lambda text: (tmp_path / "b.yaml").write_text(text, "utf-8")


@pytest.fixture
def single_changes():
    with mock.patch.object(loader, "apply_change", wraps=loader.apply_change) as spy:
        yield spy


def one_by_one():
    return mock.patch.object(loader, "archive_is_new", return_value=False)


@contextmanager
def new_archive():
    with transaction.atomic():
        empty_database()
        yield
        transaction.set_rollback(True)


def tables():
    """Rows are given by `repr`, since to Python true is 1 and a dictionary has no order."""
    found = {}
    for model in apps.get_models(include_auto_created=True):
        # `add()` takes a record's links from a set, so their own ids are in no set order.
        columns = [
            field.attname
            for field in model._meta.concrete_fields
            if not isinstance(field, models.DateTimeField)
            and not (field.primary_key and model._meta.auto_created)
        ]
        found[model._meta.db_table] = sorted(map(repr, model.objects.values_list(*columns)))
    return found


def loaded():
    with new_archive():
        report = installation.load_shipped_corpus()
        connection.check_constraints()
        return report, tables()


def assert_same(ours, theirs):
    assert ours[0] == theirs[0]
    for table, rows in theirs[1].items():
        assert ours[1][table] == rows, table


@pytest.mark.slow
def test_the_shipped_corpus_fills_every_table_alike_in_bulk_and_one_by_one(
    settings, single_changes, shipped, tmp_path
):
    """In a file, since SQLite's savepoints grow ever slower in a database that is in memory."""
    entries = len(read_corpus(settings.CORPUS_DIR))
    shutil.copy(empty_archive(shipped), tmp_path)
    with Archive(tmp_path).in_use():
        in_bulk = loaded()
        assert single_changes.call_count == 0
        with one_by_one():
            assert_same(in_bulk, loaded())
    assert single_changes.call_count == entries == len(in_bulk[1]["sources_revision"])


@pytest.mark.slow
def test_what_the_shipped_corpus_lacks_is_loaded_alike(write_corpus, single_changes, monkeypatch):
    monkeypatch.setattr(first_load, "BATCH_SIZE", 2)
    write_corpus(
        "regions:\n"
        "  - {key: r1, slug: '', name: Perak, parent: perak, latitude: 4, longitude: 101}\n"
        "  - {key: r2, name: 1906, status: withdrawn, review: reviewed}\n"
        '  - {key: r3, name: "Se\\u0301", names: [{name: B}, {name: A, note: null}]}\n'
        "terms:\n"
        "  - {key: t, headword: T, regions: [r3, perak, r3]}\n"
    )
    in_bulk = loaded()
    assert single_changes.call_count == 0
    with one_by_one():
        assert_same(in_bulk, loaded())


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(
            "regions:\n"
            "  - {key: r1, name: Ipoh, note: Where Zulmira Xavier played.}\n"
            "informants:\n"
            "  - {key: i, name: Zulmira Xavier, consent: pseudonym, pseudonym: Dona Z}\n"
            "games:\n"
            "  - {key: zulmira-xavier-whist, name: The whist of Zulmira Xavier}\n",
            id="a hidden name",
        ),
        pytest.param(
            "passages:\n"
            "  - {key: p, source: book, locator: p. 3, summary: S, embargoed_until: 2999-01-01}\n",
            id="an embargo",
        ),
        pytest.param(
            "regions:\n  - {key: r1, slug: '', name: Ipoh}\n  - {key: r2, slug: '', name: Ipoh}\n",
            id="two slugs made from one name",
        ),
    ],
)
@pytest.mark.slow
def test_entries_whose_order_matters_are_loaded_one_by_one(write_corpus, single_changes, text):
    write_corpus(text)
    with new_archive():
        installation.load_shipped_corpus()
        assert single_changes.called
        assert "Zulmira" not in str(list(Region.objects.values()))
        assert not Passage.objects.public().filter(key="p").exists()
        ours = list(Revision.objects.values_list("key", "version", "document"))
    with new_archive(), one_by_one():
        installation.load_shipped_corpus()
        assert list(Revision.objects.values_list("key", "version", "document")) == ours


ATTESTED = "basis: attested, cites: [page]"
FAULTS = {
    "line 2, region r: name: This field cannot be blank": "regions:\n  - {key: r}",
    "line 2, region r: parent: There is no region": "regions:\n  - {key: r, name: R, parent: x}",
    "line 2, region r: parent: Text cannot hold a NUL": (
        'regions:\n  - {key: r, name: R, parent: "\\0"}'
    ),
    "line 2, region r: slug: This is, or once was": "regions:\n  - {key: r, name: R, slug: perak}",
    "line 2, region r: Give both latitude": "regions:\n  - {key: r, name: R, latitude: 1}",
    "line 2, region r: names: item 2, name: This field cannot be blank": (
        "regions:\n  - {key: r, name: R, names: [{name: A}, {note: B}]}"
    ),
    "line 2, term t: regions: This must be a list": "terms:\n  - {key: t, headword: T, regions: x}",
    "line 2, source s: other_variables: This must be a JSON object": (
        "sources:\n  - {key: s, title: S, other_variables: [1]}"
    ),
    "line 2, parameter p: choices: A type that is made of choices has them": (
        "parameters:\n  - {key: p, name: P, question: Q, kind: choice}"
    ),
    "line 2, event e: citations: Cite the passage": "events:\n  - {key: e, title: E, statement: S}",
    "line 2, demonstration d: game_record: ": (
        "demonstrations:\n  - {key: d, variant: trup-perak, title: D, game_record: {moves: []}}"
    ),
    "line 6, claim c1: value: lead": claims(f"{ATTESTED}, value: eldest"),
    "line 6, claim c1: citations: An attested claim needs": claims("basis: attested"),
    "line 6, claim c1: citations: Visitors cannot see A book, p. 2": claims(
        "basis: attested, cites: [{passage: page, stance: contradicts}, draft]"
    ),
    "line 6, claim c1: citations: item 1, informants: There is no informant": claims(
        "basis: attested, cites: [{passage: page, informants: [nobody]}]"
    ),
    "line 7, claim c2: c1 is adopted for the same parameter": claims(ATTESTED, ATTESTED),
}


@pytest.mark.parametrize("message", FAULTS)
@pytest.mark.slow
def test_a_fault_is_refused_as_it_is_one_by_one_and_nothing_is_left(write_corpus, message):
    empty_database()
    write_corpus(FAULTS[message])
    with pytest.raises(CorpusError) as in_bulk:
        installation.load_shipped_corpus()
    assert f"b.yaml, {message}" in str(in_bulk.value)
    assert not any(model.objects.exists() for model in (Revision, *record_models()))
    with one_by_one(), pytest.raises(CorpusError) as singly:
        installation.load_shipped_corpus()
    assert str(in_bulk.value) == str(singly.value)


def test_a_record_can_be_added_after_a_bulk_load(write_corpus):
    empty_database()
    installation.load_shipped_corpus()
    assert add(Region, name="Ipoh").pk > Region.objects.get(key="perak").pk


def test_an_archive_with_nothing_but_history_is_not_loaded_in_bulk(write_corpus, single_changes):
    empty_database()
    delete(Region, add(Region, name="Ipoh").key)
    assert installation.load_shipped_corpus().added == single_changes.call_count == 7
    assert Variant.objects.exists()


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_is_shown_progress(write_corpus, is_terminal):
    empty_database()
    stream = io.StringIO()
    stream.isatty = lambda: is_terminal
    with mock.patch("sys.stderr", stream):
        installation.load_shipped_corpus()
    assert "0/7" in stream.getvalue() if is_terminal else stream.getvalue() == ""
