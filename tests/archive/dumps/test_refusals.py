import errno
import json
import os

import pytest
from django.contrib.auth.models import User
from django.core.files.storage import FileSystemStorage
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from archive.operations.dumps.container import is_safe_path, reading
from archive.operations.dumps.errors import DumpError
from archive.operations.dumps.scratch import scratch_folder
from tests.archive.dumps.archives import Archive, members_of, write_zip

REGIONS = "tables/sources_region.jsonl"


def refusal(archive, *command):
    """The message, once it is seen to be one line and nothing has changed."""
    before = archive.state()
    with pytest.raises(CommandError) as failure:
        call_command(*command)
    assert archive.state() == before
    assert not (archive.folder / "restoring" / "work" / "files").exists()
    (message,) = str(failure.value).splitlines()
    return message


def with_manifest(members, **changes):
    manifest = json.loads(members["manifest.json"]) | changes
    return members | {"manifest.json": json.dumps(manifest).encode()}


def without(members, name):
    return {other: content for other, content in members.items() if other != name}


def a_file(members):
    return next(name for name in members if name.startswith("files/"))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda m: m | {REGIONS: m[REGIONS].replace(b"1.25", b"1.26")}, "match its checksum"),
        (lambda m: m | {a_file(m): b"other"}, "match its checksum"),
        (lambda m: with_manifest(m, vaza="9"), "manifest.json does not match its checksum"),
        (lambda m: without(m, REGIONS), "sources_region.jsonl' is missing"),
        (lambda m: without(m, a_file(m)), "is missing"),
        (lambda m: without(m, "SHA256SUMS"), "SHA256SUMS is missing"),
        (lambda m: m | {"files/more": b""}, "'files/more' is not listed"),
        (lambda m: m | {"manifest.json": b"{"}, "manifest cannot be read"),
        (lambda m: {"notes.txt": b""}, "not a dump of a Vaza archive"),
        (lambda m: {"manifest.json": b"[]"}, "not a dump of a Vaza archive"),
        (lambda m: with_manifest(m, format=2, tables=None), "in format 2"),
    ],
)
def test_a_dump_that_was_altered_is_refused(archive, sample_dump, tmp_path, damage, cause):
    path = write_zip(tmp_path / "dump.zip", damage(members_of(sample_dump)), summed=False)
    assert cause in refusal(archive, "restore", path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda m: with_manifest(m, migrations=["games.9999_later"]), "games.9999_later. Upgrade"),
        (lambda m: with_manifest(m, migrations=["auth.0001_initial"]), "not as its migrations"),
        (lambda m: m | {"tables/sources_token.jsonl": b""}, "has 0 rows, and not 1"),
        (lambda m: m | {"files/../secret-key": b"x"}, "would leave its folder"),
    ],
)
def test_sound_checksums_are_not_enough(archive, sample_dump, tmp_path, change, cause):
    path = write_zip(tmp_path / "dump.zip", change(members_of(sample_dump)))
    assert cause in refusal(archive, "restore", path)


@pytest.mark.parametrize("name", ["/a", "a//b", "../a", "a/.. /b", "a\\..\\b", "C:a", "a\nb", ""])
def test_a_path_must_stay_inside_on_every_system(name):
    assert not is_safe_path(name)


@pytest.mark.slow
def test_a_changed_byte_anywhere_is_refused_or_changes_no_content(sample_dump, tmp_path):
    whole, members, path = sample_dump.read_bytes(), members_of(sample_dump), tmp_path / "dump.zip"
    refused = 0
    for place in range(0, len(whole), len(whole) // 150):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        try:
            with reading(path) as dump:
                read = {n: b"".join(dump.chunks(n)) for n in without(members, "SHA256SUMS")}
        except DumpError:
            refused += 1
        else:
            assert read == without(members, "SHA256SUMS")
    assert refused > 75


def test_a_file_cut_short_or_absent_is_refused_before_anything_is_migrated(
    new_archive, sample_dump, tmp_path
):
    (path := tmp_path / "dump.zip").write_bytes(sample_dump.read_bytes()[:-30])
    with Archive(tmp_path).in_use() as new:
        assert "cut short" in refusal(new, "restore", path)
        assert "No such file" in refusal(new, "restore", tmp_path / "other.zip")
        assert "no archive here" in refusal(new, "dump", tmp_path / "other.zip")
        assert new.rows() == {}


@pytest.mark.django_db
def test_one_user_makes_a_database_not_empty(archive, sample_dump):
    User.objects.create_user("someone")
    assert "not empty: its table auth_user" in refusal(archive, "restore", sample_dump)


def test_the_tables_of_another_program_are_left_alone(archive, sample_dump):
    connection.cursor().execute("CREATE TABLE accounts AS SELECT 1 AS balance")
    assert "its table accounts" in refusal(archive, "restore", sample_dump)


@pytest.mark.slow
def test_a_stored_file_is_never_overwritten_but_its_twin_is_accepted(archive, sample, sample_dump):
    name, content = sample.files().popitem()
    (stored := archive.folder / "files" / name).parent.mkdir(parents=True)
    stored.write_bytes(b"other")
    assert "Another file is stored as" in refusal(archive, "restore", sample_dump)
    stored.write_bytes(content)
    call_command("restore", sample_dump)
    assert archive.files() == sample.files()


def test_a_storage_that_fails_at_the_last_file_keeps_none(archive, sample_dump, monkeypatch):
    save = FileSystemStorage._save

    def fill_up(storage, name, content):
        if archive.files():
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return save(storage, name, content)

    monkeypatch.setattr(FileSystemStorage, "_save", fill_up)
    assert "No space left" in refusal(archive, "restore", sample_dump)


def test_one_restore_runs_at_a_time(archive, sample_dump):
    with scratch_folder():
        assert "Another restore is running" in refusal(archive, "restore", sample_dump)


def test_a_dump_is_private_and_replaces_a_file_only_when_told(archive, tmp_path):
    (path := tmp_path / "dump.zip").write_text("Mine.")
    assert "exists already" in refusal(archive, "dump", path)
    assert path.read_text() == "Mine."
    call_command("dump", path, "--force")
    assert "manifest.json" in members_of(path)
    assert path.stat().st_mode & 0o077 == 0
    assert list(tmp_path.iterdir()) == [path]


def test_a_dump_needs_a_place_of_its_own(archive, tmp_path):
    assert "is a folder" in refusal(archive, "dump", tmp_path)
    assert "No such file" in refusal(archive, "dump", tmp_path / "nowhere" / "dump.zip")
    assert "stored files" in refusal(archive, "dump", archive.folder / "files" / "dump.zip")


def test_a_database_of_a_newer_vaza_is_neither_set_up_nor_dumped_in_part(archive, tmp_path):
    MigrationRecorder(connection).record_applied("games", "9999_later")
    assert "games.9999_later" in refusal(archive, "setup", "--empty")
    assert "games.9999_later" in refusal(archive, "dump", tmp_path / "dump.zip")
    assert list(tmp_path.iterdir()) == []
