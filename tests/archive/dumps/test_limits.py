"""Small zip files that unpack to far more than any archive holds."""

import json
import shutil
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from django.core.management import call_command

from tests.archive.dumps.archives import members_of, write_zip
from tests.archive.dumps.test_refusals import REGIONS, refusal

pytestmark = pytest.mark.slow


@pytest.fixture
def dump_with(sample_dump, tmp_path):
    return lambda changed: write_zip(tmp_path / "dump.zip", members_of(sample_dump) | changed)


def zipped(path, members, method):
    with ZipFile(path, "w", method) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return path


@pytest.mark.parametrize("name", ["manifest.json", "SHA256SUMS"])
def test_a_huge_list_of_contents_is_refused_unread(archive, sample_dump, tmp_path, name):
    members = members_of(sample_dump)
    members[name] += b"\n" * 3_000_000
    path = zipped(tmp_path / "dump.zip", members, ZIP_DEFLATED)
    assert f"{name} is over the limit of" in refusal(archive, "restore", path)


def test_a_huge_line_is_refused_by_its_number(archive, dump_with):
    path = dump_with({REGIONS: b"[]\n" + b" " * 100_000_001})
    message = refusal(archive, "restore", path)
    assert f"Line 2 of {REGIONS} is over the limit of 100 MB" in message


def test_a_line_of_millions_of_values_is_refused_unparsed(archive, dump_with):
    path = dump_with({REGIONS: b"[" + b"{}," * 3_000_000 + b"{}]\n"})
    assert "limit of 5,000,000 JSON values" in refusal(archive, "restore", path)


def test_commas_and_quotes_within_a_text_are_not_values(archive, sample_dump, dump_with):
    members = members_of(sample_dump)
    columns = json.loads(members["manifest.json"])["tables"]["sources_region"]["columns"]
    rows = [json.loads(line) for line in members[REGIONS].splitlines()]
    rows[0][columns.index("note")] = note = '" ' + "," * 6_000_000
    call_command("restore", dump_with({REGIONS: "\n".join(map(json.dumps, rows)).encode()}))
    assert any(note in row for row in archive.rows()["sources_region"])


def test_a_line_that_is_nested_without_end_is_refused(archive, dump_with):
    path = dump_with({REGIONS: b"[" * 100_000})
    assert "nested too deeply" in refusal(archive, "restore", path)


def test_a_dump_that_would_fill_the_disk_is_refused_before_it_is_unpacked(
    archive, dump_with, monkeypatch
):
    path = dump_with({"files/large": bytes(9_000_000)})
    usage = shutil.disk_usage(archive.folder)._replace(free=8_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    assert "has 8.0 MB free" in refusal(archive, "restore", path)


def test_a_compression_that_cannot_be_bounded_is_refused(archive, sample_dump, tmp_path):
    path = zipped(tmp_path / "dump.zip", members_of(sample_dump), ZIP_BZIP2)
    assert "not compressed with Deflate" in refusal(archive, "restore", path)


def test_no_dump_is_written_that_could_not_be_restored(archive, tmp_path, monkeypatch):
    monkeypatch.setattr("archive.operations.dumps.limits.MAX_LINE_BYTES", 20)
    assert "over the limit" in refusal(archive, "dump", tmp_path / "dump.zip")
    assert list(tmp_path.iterdir()) == []
