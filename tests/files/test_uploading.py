import errno
import hashlib
import re

import pytest
from django.core.exceptions import ValidationError
from django.core.files.storage import FileSystemStorage
from django.db import transaction
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from games.models import Pack
from sources.fieldwork.files import storage
from sources.fieldwork.files.uploads import cleanup_on_rollback
from sources.models import Attachment, Proposal, Revision
from sources.records.changes.proposals import accept
from sources.records.roles import Author
from tests.editing import delete, edit
from tests.files.conftest import REAL_NAME
from tests.files.samples import MEDIA, PDF, attached, picture, png_claiming, upload, wav
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db

PAGE = "/desk/upload/sources.source/skeat-1900/"


def send(client, content, page=PAGE, name="tone.wav", **fields):
    return client.post(page, {"file": upload(content, name), "title": "A tone", **fields})


def test_an_upload_is_private_untouched_and_stored_by_checksum_alone(as_editor, client, kept):
    sound = wav()
    page = as_editor.get(send(as_editor, sound, name="Zulmira at home.wav").url)
    file = Attachment.objects.get()
    assert (file.status, file.rights, file.kind) == ("draft", "restricted", "recording")
    assert (file.checksum, file.size) == (hashlib.sha256(sound).hexdigest(), len(sound))
    assert [path.name for path in kept()] == ["copy.wav", "copy.wav.sha256", file.checksum]
    assert kept()[-1].read_bytes() == sound
    assert re.fullmatch("recording-[0-9a-f]{8}", file.slug)
    assert "Zulmira" not in page.text + str(Revision.objects.get(key=file.key).document)
    assert "It is kept for curators only" in text_of(page)
    assert client.get(file.get_absolute_url()).status_code == 404


@pytest.mark.parametrize(
    ("content", "fields", "words"),
    [
        (b"<svg onload='alert(1)'/>", {}, "could run as a page"),
        (png_claiming(50_000, 50_000), {}, "80 million pixels"),
        (wav()[:9000], {}, "cut short"),
        (b"", {}, "empty"),
        (picture(), {"title": ""}, "Title: This field is required"),
        (picture(), {"embargoed_until": "soon"}, "is not a day"),
    ],
    ids=["svg", "bomb", "cut", "empty", "untitled", "embargo"],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(
    as_editor, kept, settings, content, fields, words
):
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE = 0
    response = send(as_editor, content, credit="As typed", **fields)
    assert response.status_code == 400
    assert words in text_of(response)
    assert "As typed" in response.text
    assert (kept(), Attachment.objects.count()) == ([], 0)


def test_an_upload_that_breaks_off_is_refused_and_leaves_nothing(as_editor, kept, settings):
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE = 0
    tone = upload((MEDIA / "untagged.mp3").read_bytes())
    body = encode_multipart(BOUNDARY, {"title": "A tone", "file": tone})[:-200]
    json = {"Accept": "application/json"}
    response = as_editor.generic("POST", PAGE, body, MULTIPART_CONTENT, headers=json)
    assert "broke off" in response.json()["faults"][0]
    assert (kept(), Attachment.objects.count()) == ([], 0)


def test_a_refused_record_leaves_no_bytes(kept):
    with pytest.raises(ValidationError, match="is a photograph or a scan"):
        attached(picture(), kind="recording")
    assert kept() == []


@pytest.mark.slow
def test_a_rollback_takes_away_new_bytes_and_spares_those_of_another_record(kept):
    attached()
    earlier = kept()
    with cleanup_on_rollback(), transaction.atomic():
        attached(), attached(picture())
        assert len(kept()) == 6
        transaction.set_rollback(True)
    assert kept() == earlier


def test_a_full_disk_is_named_and_leaves_nothing(kept, monkeypatch):
    def fill(self, name, content):
        whole(self, name, content)
        raise OSError(errno.ENOSPC, "No space left on device")

    whole = FileSystemStorage._save
    monkeypatch.setattr(FileSystemStorage, "_save", fill)
    with pytest.raises(ValidationError, match="No space left"):
        attached()
    assert (kept(), Attachment.objects.count()) == ([], 0)


def test_discarding_waits_for_the_last_record_with_that_checksum(kept):
    twins = attached(picture()), attached(picture())
    for file, left in zip(twins, (3, 0), strict=True):
        delete(Attachment, file.key)
        storage.discard(file.checksum)
        assert len(kept()) == left


def test_any_storage_backend_will_do(settings, client, kept):
    memory = {"BACKEND": "django.core.files.storage.InMemoryStorage"}
    settings.STORAGES = {**settings.STORAGES, "default": memory}
    reply = client.get(attached().content_url, headers={"Range": "bytes=8-11"})
    assert (reply.getvalue(), kept()) == (b"WAVE", [])


@pytest.mark.slow
def test_a_curator_s_picture_reaches_a_pack_once_an_editor_accepts(as_curator, editor, client):
    page = "/desk/upload/games.pack/french/"
    assert page in as_curator.get("/packs/french/").text
    send(as_curator, picture(), page, access="public", picture_kind="scan")
    file = Attachment.objects.get(kind="scan")
    assert as_curator.get(file.content_url).status_code == 200
    assert client.get(file.content_url).status_code == 404
    for proposal in Proposal.objects.order_by("-pk"):
        accept(proposal, Author.of(editor))
    assert list(Pack.objects.get(key="french").files.all()) == [file]
    assert file.thumbnail_url in client.get("/packs/french/").text


def test_a_private_file_on_a_term_is_marked_for_curators_until_it_is_opened(as_editor, client):
    send(as_editor, PDF, "/desk/upload/games.term/base/", picture_kind="photograph")
    file = Attachment.objects.get(kind="document")
    assert "for curators only" in as_editor.get("/terms/base/").text
    for seen, access, is_shown in (
        (0, "public", False),
        (1, "public", True),
        (2, "private", False),
    ):
        as_editor.post(f"/desk/files/{file.key}/access/", {"access": access, "seen": seen})
        assert (file.slug in client.get("/terms/base/").text) == is_shown


def test_only_curators_upload_and_only_to_what_can_have_files(client, as_curator):
    assert send(client, wav()).url.startswith("/admin/login/")
    assert as_curator.get("/desk/upload/sources.region/macao/").status_code == 404
    assert as_curator.get("/desk/upload/sources.informant/x/").status_code == 404


@pytest.mark.slow
def test_a_plain_curator_ticks_people_by_pseudonym(as_curator, interview, player):
    page = f"/desk/upload/sources.source/{interview.key}/"
    assert "Player A" in (form := as_curator.get(page).text)
    shown = send(as_curator, wav(), page, informants=[player.slug], credit=REAL_NAME)
    assert list(Attachment.objects.get().informants.all()) == [player]
    assert "Zulmira" not in form + as_curator.get(shown.url).text


def test_type_size_and_checksum_cannot_be_changed_or_typed_in(as_editor):
    file = attached()
    for name, value in {"media_type": "text/html", "size": 1, "checksum": "0" * 64}.items():
        with pytest.raises(ValidationError, match="never change"):
            edit(Attachment, file.key, **{name: value})
    address = f"/admin/sources/attachment/{file.pk}/change/"
    typed = {"title": "Renamed", "media_type": "text/html"}
    as_editor.post(address, form_of(as_editor.get(address)) | typed)
    assert Attachment.objects.values_list("title", "media_type").get() == ("Renamed", "audio/wav")
    assert as_editor.get("/admin/sources/attachment/add/").status_code == 403
