"""Edits that are committed, on another connection, while a dump is being made."""

import pytest

from archive.operations.dumps import dumping, tables
from archive.operations.dumps.container import Writer
from archive.operations.dumps.errors import DumpError
from sources.fieldwork.erasure.erasing import Erasure
from sources.fieldwork.files.storage import discard
from sources.models import Region
from sources.records.roles import OPERATOR
from tests.archive.dumps.archives import members_of, rows_in
from tests.editing import add, delete
from tests.fieldwork import making

pytestmark = pytest.mark.django_db


def meanwhile(monkeypatch, archive, member, edit, times=1):
    """Make the edit just before a member whose name begins so is written."""
    write, due = Writer.add, [edit] * times

    def add(writer, name, pieces):
        if name.startswith(member) and due:
            with archive.in_use():
                due.pop()()
        write(writer, name, pieces)

    monkeypatch.setattr(Writer, "add", add)


def stored_in(path):
    return [name for name in members_of(path) if name.startswith("files/")]


def test_the_tables_are_of_one_moment_and_no_edit_waits(archive, monkeypatch, tmp_path):
    add(Region, name="Before")
    meanwhile(monkeypatch, archive, "tables/sources_revision", lambda: add(Region, name="During"))
    dumping.dump(path := tmp_path / "dump.zip")
    assert Region.objects.count() == 2
    assert [row["name"] for row in rows_in(path, "sources_region")] == ["Before"]
    assert [row["document"][0]["name"] for row in rows_in(path, "sources_revision")] == ["Before"]


@pytest.mark.parametrize("moment", ["files/", "SHA256SUMS"])
@pytest.mark.slow
def test_an_erasure_during_a_dump_leaves_neither_record_nor_file(
    archive, monkeypatch, tmp_path, moment
):
    informant = making.informant("Testa Madeup", "words", "voice")
    making.file(making.interview(informant))

    def erase():
        Erasure(informant).carry_out(OPERATOR, testimony=True)

    meanwhile(monkeypatch, archive, moment, erase)
    dumping.dump(path := tmp_path / "dump.zip")
    assert rows_in(path, "sources_attachment") == stored_in(path) == []
    assert b"Madeup" not in b"".join(members_of(path).values())


@pytest.mark.slow
def test_a_file_removed_before_the_files_are_listed_is_not_missed(archive, monkeypatch, tmp_path):
    file = making.file(None)

    def remove():
        delete(type(file), file.key)
        discard(file.checksum)

    meanwhile(monkeypatch, archive, "tables/sources_token", remove)
    dumping.dump(path := tmp_path / "dump.zip")
    assert rows_in(path, "sources_attachment") == stored_in(path) == []


def test_a_file_uploaded_just_before_the_tables_are_read_is_there(archive, monkeypatch, tmp_path):
    def upload_first(writer):
        making.file(None)
        return tables.write_tables(writer)

    monkeypatch.setattr(dumping, "write_tables", upload_first)
    dumping.dump(path := tmp_path / "dump.zip")
    (checksum,) = (row["checksum"] for row in rows_in(path, "sources_attachment"))
    assert stored_in(path) == [f"files/original/{checksum[:2]}/{checksum}"]


def test_a_file_that_keeps_growing_gives_no_dump_and_spares_the_last(
    archive, monkeypatch, tmp_path
):
    (archive.folder / "files").mkdir()
    (growing := archive.folder / "files" / "growing").touch()
    (last := tmp_path / "dump.zip").write_text("The last dump.")
    monkeypatch.setattr(dumping, "ATTEMPTS", 2)
    meanwhile(
        monkeypatch, archive, "files/", lambda: growing.write_text(growing.read_text() + "x"), 2
    )
    with pytest.raises(DumpError, match="kept changing"):
        dumping.dump(last, replace=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["The last dump."]
