"""Who gets an access copy, when it is made, and what becomes of it."""

import errno
import io
import shutil

import pikepdf
import pytest
from django.core.files.storage import FileSystemStorage
from django.core.management import call_command

from archive.operations.audit import audit
from sources.fieldwork.files import storage
from sources.fieldwork.files.copies import making
from sources.fieldwork.files.copies.backlog import Backlog
from sources.fieldwork.files.copies.stored import Copy
from sources.models import Attachment
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import document_of
from sources.records.roles import OPERATOR
from sources.records.untrusted.isolation import TimeLimitError
from tests.editing import delete
from tests.files.recordings import codecs, recording
from tests.files.samples import PDF, attached, tagged, wav
from tests.files.tagging import traces
from tests.reading import text_of

pytestmark = pytest.mark.django_db

NAME = "Idalina Conceição Roque"


def stored_before_copies(tmp_path, content):
    file = attached(content)
    shutil.rmtree(tmp_path / "kept" / "copies")
    return file


def locked_pdf():
    with pikepdf.open(io.BytesIO(PDF)) as pdf:
        pdf.save(made := io.BytesIO(), encryption=pikepdf.Encryption(user="u", owner="o"))
    return made.getvalue()


@pytest.mark.parametrize("ending", ["m4a", "mp4", "mov", "pdf"])
def test_only_an_editor_gets_a_file_s_tags(client, as_curator, as_editor, ending):
    original = tagged(ending, NAME)
    assert len(traces(original, NAME)) == 5
    file = attached(original)
    address = client.get(f"/api/v1/files/{file.slug}/").json()["content"]
    assert address.endswith(f"/files/{file.slug}.{ending}")
    for reader in (client, as_curator):
        reply = reader.get(address)
        assert (reply.status_code, traces(reply.getvalue(), NAME)) == (200, [])
    assert as_editor.get(address).getvalue() == original


def test_a_curator_gets_only_a_copy_of_a_closed_file(client, as_curator):
    file = attached(tagged("pdf", NAME), rights="restricted")
    for address in (f"/files/{file.slug}.pdf", f"/files/{file.slug}/copy.pdf"):
        assert client.get(address).status_code == 404
        assert traces(as_curator.get(address).getvalue(), NAME) == []


def test_a_validator_of_the_original_gets_no_part_of_the_copy(client, as_editor):
    address = attached(tagged("m4a", NAME)).content_url
    etag = as_editor.get(address)["ETag"]
    assert client.get(address, headers={"If-None-Match": etag}).status_code == 200
    assert client.get(address, headers={"Range": "bytes=9-", "If-Range": etag}).status_code == 200


def test_a_copy_in_another_format_says_so_and_is_what_the_player_has(client, as_editor):
    file = attached(recording("asf", "wmav2"))
    reply = client.get(f"/files/{file.slug}.wma")
    assert (reply["Content-Type"], codecs(reply.getvalue())) == ("audio/mp4", ["aac"])
    assert reply["Content-Disposition"] == f'attachment; filename="{file.slug}.m4a"'
    assert client.get(f"/api/v1/files/{file.slug}/").json()["content_type"] == "audio/mp4"
    for reader in (client, as_editor):
        assert f'src="/files/{file.slug}/copy.m4a"' in reader.get(file.get_absolute_url()).text
        assert codecs(reader.get(f"/files/{file.slug}/copy.m4a").getvalue()) == ["aac"]


@pytest.mark.slow
def test_a_large_file_is_not_served_until_a_worker_has_copied_it(client, as_editor, as_if_large):
    file = attached(tagged("mp4", NAME))
    reply, page = client.get(file.content_url), client.get(file.get_absolute_url())
    assert (reply.status_code, reply["Retry-After"]) == (503, "60")
    assert "still being prepared" in text_of(page)
    assert "<video" not in page.text
    assert not client.get(f"/api/v1/files/{file.slug}/").json()["content_is_ready"]
    assert f'src="{file.original_url}"' in as_editor.get(file.get_absolute_url()).text
    assert f"access copy {file.slug}: not made yet. A worker will make it." in audit().notices
    Backlog().clear()
    assert codecs(client.get(file.content_url).getvalue()) == ["h264", "aac"]
    assert "still being prepared" not in text_of(client.get(file.get_absolute_url()))


@pytest.mark.slow
def test_a_small_file_that_was_stored_without_a_copy_needs_no_worker(client, tmp_path):
    file = stored_before_copies(tmp_path, tagged("m4a", NAME))
    reply = client.get(file.content_url)
    assert (reply.status_code, traces(reply.getvalue(), NAME)) == (200, [])


def test_setup_copies_what_was_stored_without_a_copy(tmp_path, monkeypatch):
    monkeypatch.setattr("archive.operations.installation.migrate", lambda report: None)
    file = stored_before_copies(tmp_path, wav())
    call_command("setup", "--empty", stdout=io.StringIO())
    assert Copy.of(file).checksum


@pytest.mark.slow
def test_audit_counts_the_copies_that_it_has_read():
    attached(wav())
    attached(PDF)
    call_command("audit", stdout=(said := io.StringIO()))
    assert "2 access copies" in said.getvalue()


def test_visitors_get_one_try_at_a_copy_and_one_at_a_time(client, tmp_path, monkeypatch):
    def too_slow(*args, **caps):
        tries.append(caps["seconds"])
        raise TimeLimitError

    file, tries = stored_before_copies(tmp_path, wav()), []
    with monkeypatch.context() as patch:
        patch.setattr(making, "run_isolated", too_slow)
        with making.try_lock("quick-copies"):
            assert (client.get(file.content_url).status_code, tries) == (503, [])
        assert [client.get(file.content_url).status_code for _ in range(3)] == [503] * 3
    assert tries == [5]
    Backlog().clear()
    assert client.get(file.content_url).status_code == 200


@pytest.mark.slow
def test_a_copy_that_cannot_be_made_is_reported_and_never_replaced(client, as_curator, as_editor):
    file = attached(content := locked_pdf())
    Backlog().clear()
    for reader in (client, as_curator):
        assert reader.get(file.content_url).status_code == 404
    assert "This file is not available" in text_of(client.get(file.get_absolute_url()))
    assert "It needs a password." in text_of(as_curator.get(file.get_absolute_url()))
    assert audit().faults == [
        f"access copy {file.slug}: it could not be made. It needs a password."
    ]
    assert as_editor.get(file.content_url).getvalue() == content


@pytest.mark.slow
def test_a_copy_that_meets_a_full_disk_says_so_and_is_tried_again(
    client, as_curator, as_if_large, monkeypatch
):
    def fill(self, name, content):
        saved_as = save(self, name, content)
        if name.endswith(".wav"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return saved_as

    file, save = attached(), FileSystemStorage._save
    with monkeypatch.context() as patch:
        patch.setattr(FileSystemStorage, "_save", fill)
        Backlog().clear()
    assert "No space left on device" in text_of(as_curator.get(file.get_absolute_url()))
    assert client.get(file.content_url).status_code == 404
    Backlog().clear()
    assert client.get(file.content_url).status_code == 200
    assert audit().faults == []


@pytest.mark.slow
def test_a_copy_that_was_half_stored_is_not_served(client, kept, as_if_large):
    file = attached()
    Backlog().clear()
    copy, checksum, _ = kept()
    copy.write_bytes(copy.read_bytes()[:100])
    assert "copy.wav has been altered" in audit().faults[0]
    checksum.unlink()
    assert client.get(file.content_url).status_code == 503


@pytest.mark.parametrize("content", [wav(), locked_pdf()], ids=["copy", "failure"])
def test_discarding_removes_all_that_was_made_from_a_file(kept, content):
    file = attached(content)
    assert len(kept()) > 1
    delete(Attachment, file.key)
    storage.discard(file.checksum)
    assert kept() == []


@pytest.mark.slow
def test_deleting_a_record_removes_its_copy_until_the_record_is_back(
    client, kept, django_capture_on_commit_callbacks
):
    first, twin = attached(wav()), attached(wav())
    values = document_of(twin)
    with django_capture_on_commit_callbacks(execute=True):
        delete(Attachment, first.key)
    assert Copy.of(twin).checksum
    with django_capture_on_commit_callbacks(execute=True):
        delete(Attachment, twin.key)
    assert [path.name for path in kept()] == [twin.checksum]
    apply_change(Change(Attachment, twin.key, 0, values), OPERATOR)
    assert client.get(twin.content_url).status_code == 200


def test_a_copy_in_the_making_does_not_outlive_its_record(kept, as_if_large, monkeypatch):
    def overtaken(copy, content):
        delete(Attachment, file.key)
        keep(copy, content)

    file, keep = attached(), Copy.keep
    monkeypatch.setattr(Copy, "keep", overtaken)
    Backlog().clear()
    assert [path.name for path in kept()] == [file.checksum]


@pytest.mark.parametrize(("owner", "step"), [(making, "run_isolated"), (Copy, "keep")])
def test_a_copy_in_the_making_does_not_outlive_an_erasure(
    kept, as_if_large, monkeypatch, owner, step
):
    def overtaken(*args, **kwargs):
        delete(Attachment, file.key)
        storage.discard(file.checksum)
        at_erasure.extend(kept())
        return go_on(*args, **kwargs)

    file, go_on, at_erasure = attached(), getattr(owner, step), []
    monkeypatch.setattr(owner, step, overtaken)
    Backlog().clear()
    assert (Attachment.objects.count(), at_erasure, kept()) == (0, [], [])


def test_a_worker_on_a_machine_without_the_files_leaves_them_alone(kept, as_if_large):
    attached()
    kept()[0].unlink()
    Backlog().clear()
    assert kept() == []
