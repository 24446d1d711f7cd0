import pytest

from sources.models import Attachment, ConsentRecord, Source
from tests.editing import edit
from tests.files.recordings import samples
from tests.files.samples import PDF, TAG, attached, picture, wav
from tests.reading import text_of

pytestmark = pytest.mark.django_db

SOUND = wav()


def test_ranges_are_answered_as_rfc_9110_says(client):
    address = attached(SOUND).content_url
    whole = client.get(address).getvalue()
    assert whole.endswith(SOUND[44:])
    size = len(whole)
    parts = {
        "bytes=0-0": (0, 0),
        "bytes=100-199": (100, 199),
        "bytes=16000-": (16_000, size - 1),
        "bytes=-10": (size - 10, size - 1),
        "bytes=-99999": (0, size - 1),
        "bytes=5-99999": (5, size - 1),
    }
    for asked, (first, last) in parts.items():
        reply = client.get(address, headers={"Range": asked})
        assert (reply.status_code, reply["Content-Range"]) == (206, f"bytes {first}-{last}/{size}")
        assert reply["Content-Length"] == str(last - first + 1)
        assert reply.getvalue() == whole[first : last + 1]
    for beyond in (f"bytes={size}-", "bytes=-0", f"bytes={'9' * 25}-"):
        reply = client.get(address, headers={"Range": beyond})
        assert (reply.status_code, reply["Content-Range"]) == (416, f"bytes */{size}")
    for ignored in ("bytes=9-1", "bytes=-", "bytes=0-1,5-6", "pages=1-2", f"bytes={'9' * 5000}-"):
        assert client.get(address, headers={"Range": ignored}).getvalue() == whole
    assert client.get(address, headers={"Range": "bytes=0-0", "If-Range": '"x"'}).status_code == 200
    assert client.head(address)["Content-Length"] == str(size)


@pytest.mark.parametrize(
    ("content", "ending", "media_type"),
    [
        (SOUND, "wav", "audio/wav"),
        (PDF, "pdf", "application/pdf"),
        (picture("GIF"), "gif", "image/gif"),
    ],
    ids=["wav", "pdf", "gif"],
)
def test_a_file_that_is_also_a_page_cannot_run(as_editor, content, ending, media_type):
    file = attached(content + b"<html><script>alert(1)</script>")
    reply = as_editor.get(f"/files/{file.slug}.{ending}")
    assert reply["Content-Type"] == media_type
    assert reply["X-Content-Type-Options"] == "nosniff"
    assert reply["Content-Security-Policy"] == "sandbox; default-src 'none'"
    assert reply["Content-Disposition"] == f'attachment; filename="{file.slug}.{ending}"'
    assert as_editor.get(f"/files/{file.slug}.html").status_code == 404


def test_a_picture_s_original_is_for_editors(client, as_curator, as_editor):
    file = attached(picture())
    assert as_editor.get(file.original_url).getvalue() == picture()
    for reader in (client, as_curator):
        assert reader.get(file.original_url).status_code == 404
        assert file.original_url not in reader.get(file.get_absolute_url()).text
        for address in (file.content_url, file.thumbnail_url):
            assert (content := reader.get(address).getvalue()).startswith(b"\xff\xd8")
            assert TAG not in content


@pytest.mark.parametrize(
    ("model", "change", "mark"),
    [
        (Attachment, {"status": "draft"}, "a draft"),
        (Attachment, {"rights": "restricted"}, "kept for curators only"),
        (Attachment, {"embargoed_until": "2999-01-01"}, "under embargo until"),
        (Source, {"status": "draft"}, "Its source, “A trial interview”, is not public"),
        (
            ConsentRecord,
            {"withdrawn_on": "2021-01-01"},
            "does not allow their words or voice",
        ),
    ],
)
@pytest.mark.slow
@pytest.mark.slow
def test_a_file_goes_at_once_even_from_a_cache(client, as_curator, interview, model, change, mark):
    file = attached(source=interview.key)
    first = client.get(file.content_url)
    assert first["Cache-Control"] == "private, no-cache"
    cached = {"If-None-Match": first["ETag"]}
    assert client.get(file.content_url, headers=cached).status_code == 304
    edit(model, model.objects.latest("pk").key, **change)
    for address in (file.content_url, file.get_absolute_url(), f"/api/v1/files/{file.slug}/"):
        assert client.get(address, headers=cached).status_code == 404
    for address in ("/files/", "/api/v1/files/", interview.get_absolute_url()):
        assert file.slug not in client.get(address).text
    assert samples(as_curator.get(file.content_url).getvalue()) == samples(SOUND)
    assert mark in text_of(as_curator.get(file.get_absolute_url()))


@pytest.mark.slow
def test_a_file_s_page_and_reply_give_its_credit_checksum_and_conditions(client, interview):
    file = attached(source=interview.key, title="<u>Tone", credit="<u>Maker", rights_note="CC0")
    page = client.get(file.get_absolute_url())
    for words in ("<u>Maker", "CC0", file.checksum, "Not for advertising.", "WAV, 16 kB"):
        assert words in text_of(page)
    assert "<u>" not in page.text + client.get(interview.get_absolute_url()).text
    (reply,) = client.get(f"/api/v1/files/?source={interview.slug}").json()["results"]
    assert reply["conditions"] == ["Not for advertising."]
    assert samples(client.get(reply["content"]).getvalue()) == samples(SOUND)


def test_a_former_address_redirects_and_a_withdrawn_or_lost_file_is_not_found(client, kept):
    file = attached()
    moved = edit(Attachment, file.key, slug="tone")
    assert client.get(file.content_url).url == "/files/tone.wav"
    edit(Attachment, file.key, status="withdrawn")
    assert client.get(moved.content_url).status_code == 404
    edit(Attachment, file.key, status="published")
    for path in kept():
        path.unlink()
    assert client.get(moved.content_url).status_code == 404
