"""Local paths and personal fields that an earlier version imported are no longer published."""

import json
from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import transaction
from django.urls import reverse

from archive.operations.dumps import upgrading
from archive.operations.dumps.container import reading
from archive.operations.dumps.tables import load_tables, models_of
from sources.models import Proposal, Revision, Source
from sources.records.changes.apply import Change, apply_change
from sources.records.changes.merging import Merge
from sources.records.record import new_key
from sources.records.roles import CURATOR, OPERATOR, Author
from tests.archive.dumps.archives import Archive, members_of, write_zip
from tests.archive.dumps.keep import KEPT
from tests.editing import add, delete, edit

PATH = "/home/rosalind/Zotero/storage/AB12/cards.pdf"
VARIABLES = {"file": PATH, "ISSN": "1234-5678"}


def run_migration():
    import_module("sources.migrations.0005_remove_local_paths").remove_local_paths(apps, None)


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (Source, Revision, Proposal)]


@pytest.mark.django_db
def test_a_path_leaves_a_source_its_past_versions_and_its_proposals(client, django_user_model):
    curator = Author(CURATOR, django_user_model.objects.create_user("ana"))
    source = add(Source, slug="goa", title="Goa", note=f"Scan: {PATH}", other_variables=VARIABLES)
    edit(Source, "goa", volume="2")
    proposal = edit(Source, "goa", curator, other_variables=VARIABLES | {"ISSN": "8765-4321"})
    delete(Source, "goa", curator)
    delete(Source, add(Source, title="Deleted", status="draft", other_variables=VARIABLES).key)
    pages = ["/sources/goa/", "/sources/goa/?version=1", "/api/v1/sources/goa/"]
    assert all("rosalind" in client.get(page).text for page in pages)

    run_migration()

    assert "rosalind" not in repr(stored())
    for reply in map(client.get, pages):
        assert (reply.status_code, "rosalind" in reply.text) == (200, False)
    source.refresh_from_db()
    proposal.refresh_from_db()
    assert (source.version, source.note) == (2, "Scan: [local path omitted]")
    assert source.other_variables == {"ISSN": "1234-5678"}
    assert proposal.values == {"other_variables": {"ISSN": "8765-4321"}}


@pytest.mark.django_db
def test_an_interview_keeps_a_path_that_was_typed_but_not_one_that_was_imported():
    add(Source, title="Typed", mode="told", other_variables={"archive_location": PATH})
    add(Source, title="Online", address="https://example.org/home/scans/cards.pdf")
    before = stored()
    run_migration()
    assert stored() == before

    values = {"title": "Imported", "other_variables": VARIABLES}
    source = apply_change(Change(Source, new_key(), 0, values, "Imported from a.json."), OPERATOR)
    edit(Source, source.key, mode="told")
    run_migration()
    source.refresh_from_db()
    assert source.other_variables == {"ISSN": "1234-5678"}


@pytest.mark.django_db
def test_personal_fields_of_an_earlier_import_move_to_its_history(client, as_curator):
    personal = {"annote": "Dull; lent to Rui", "custom": {"owner": "rosalind", "price": "2s"}}
    values = {"slug": "goa", "title": "Goa", "status": "published", "other_variables": personal}
    source = apply_change(Change(Source, new_key(), 0, values, "Imported from a.bib."), OPERATOR)
    edit(Source, "goa", volume="2")
    typed = add(Source, title="Typed", other_variables={"annote": "Meant for readers."})
    pages = ["/sources/goa/reference/?version=1&format=json", "/api/v1/sources/goa/"]
    assert all("lent to Rui" in client.get(page).text for page in pages)

    import_module("sources.migrations.0009_move_personal_fields").move_personal_fields(apps, None)

    for response in map(client.get, pages):
        assert response.status_code == 200
        assert not [word for word in ("lent to Rui", "rosalind") if word in response.text]
    assert Source.objects.get(slug="goa").other_variables == {"custom": {"price": "2s"}}
    assert Source.objects.get(pk=typed.pk).other_variables == {"annote": "Meant for readers."}
    history = as_curator.get(reverse("desk-record", args=[source.label(), source.key])).text
    assert (history.count("lent to Rui"), history.count("rosalind")) == (1, 1)


@pytest.mark.django_db
def test_a_typed_interview_loses_what_a_merged_import_brought_and_keeps_its_own_path():
    own = {"archive_location": "/home/tapes/goa/first.wav"}
    typed = add(Source, title="Typed", mode="told", other_variables=own)
    values = {"title": "Imported", "note": f"Scan: {PATH}"}
    values["other_variables"] = VARIABLES | {"annote": "Dull."}
    duplicate = apply_change(Change(Source, new_key(), 0, values, "Imported from a.bib."), OPERATOR)
    Merge(duplicate, typed).carry_out([], OPERATOR)
    assert "rosalind" in typed.note
    assert "annote" in typed.other_variables

    run_migration()
    import_module("sources.migrations.0009_move_personal_fields").move_personal_fields(apps, None)

    typed.refresh_from_db()
    assert typed.other_variables == own | {"ISSN": "1234-5678"}
    assert "rosalind" not in repr(stored())
    assert "Dull." not in repr(list(Revision.objects.values("document")))


@pytest.fixture
def old_dump(tmp_path):
    """A copy of the oldest kept dump, in which its one source was imported with a path."""
    members = members_of(KEPT / "format-1.zip")
    tables = json.loads(members["manifest.json"])["tables"]

    def rewrite(table, change):
        name, columns = f"tables/{table}.jsonl", tables[table]["columns"]
        rows = (dict(zip(columns, json.loads(r), strict=True)) for r in members[name].splitlines())
        members[name] = "".join(f"{json.dumps([*change(row).values()])}\n" for row in rows).encode()

    def as_imported(row):
        if row["kind"] == "sources.source":
            row["document"][0]["other_variables"] = VARIABLES | {"annote": "Dull."}
            row["reason"] = "Imported from library.json."
        return row

    rewrite(
        "sources_source", lambda row: row | {"other_variables": [VARIABLES | {"annote": "Dull."}]}
    )
    rewrite("sources_revision", as_imported)
    return write_zip(tmp_path / "old.zip", members)


def assert_has_no_path(archive):
    assert Source.objects.get().other_variables == {"ISSN": "1234-5678"}
    assert "rosalind" not in repr(archive.rows())


@pytest.mark.django_db
@pytest.mark.slow
def test_restoring_an_old_dump_removes_a_path(archive, old_dump):
    call_command("restore", old_dump)
    assert_has_no_path(archive)


@pytest.mark.standalone
def test_upgrading_an_old_archive_removes_a_path(old_dump, tmp_path, django_db_blocker):
    with django_db_blocker.unblock(), Archive(tmp_path).in_use() as old, reading(old_dump) as dump:
        upgrading.migrate_to(dump.manifest.migrations)
        with transaction.atomic():
            load_tables(dump, models_of(dump.manifest))
        assert "rosalind" in repr(old.rows())
        call_command("setup", "--empty")
        assert_has_no_path(old)
