"""The clip of a cited moment. `allow` stands in for the rule on who may have one."""

import pytest

from archive.operations.audit import audit
from sources.fieldwork.files import storage
from sources.fieldwork.files.copies import making
from sources.fieldwork.files.copies.backlog import Backlog
from sources.models import ConsentRecord, Informant, Passage, Source
from tests.editing import add, edit
from tests.files.recordings import BLUE, WHITE, codecs, colours, recording, samples
from tests.files.samples import attached
from tests.reading import text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def film(interview):
    content = recording("mov", "pcm_s16le", "libx264")
    return attached(content, source=interview.key, title="At the coffee shop", rights="restricted")


@pytest.fixture
def moment(film):
    span = {"recording": film.key, "starts_at": 3, "ends_at": 4}
    return add(Passage, source=film.source.key, locator="0:03", summary="A pause.", **span)


@pytest.fixture
def allow(monkeypatch, moment):
    def given(kind):
        for module in ("clips", "copies.backlog"):
            monkeypatch.setattr(
                f"sources.fieldwork.files.{module}.open_clips", lambda _: {moment.pk: kind}
            )

    return given


def address(passage, ending="mp4"):
    return f"/passages/{passage.slug}/clip.{ending}"


def clips(kept):
    return [path.name for path in kept() if "clips" in path.parts and path.suffix != ".sha256"]


@pytest.mark.slow
def test_a_clip_plays_while_its_recording_is_closed_and_shows_nothing_of_it(
    client, film, moment, allow
):
    allow("video")
    page, reply = client.get(moment.get_absolute_url()), client.get(address(moment))
    assert f'src="{address(moment)}"' in page.text
    assert colours(reply.getvalue()) == [WHITE] * 10
    assert client.get(film.get_absolute_url()).status_code == 404
    for secret in (film.slug, film.title, film.checksum):
        assert secret not in page.text + str(reply.headers)
    assert client.get(address(moment), headers={"Range": "bytes=4-7"}).getvalue() == b"ftyp"


@pytest.mark.slow
def test_a_video_s_clip_is_sound_alone_where_only_that_is_allowed(client, moment, allow):
    allow("sound")
    assert "<video" not in client.get(moment.get_absolute_url()).text
    assert client.get(address(moment)).status_code == 404
    content = client.get(address(moment, "m4a")).getvalue()
    assert (codecs(content), max(samples(content))) == (["aac"], 0)


@pytest.mark.slow
def test_a_closed_clip_is_for_curators_alone(client, as_curator, moment):
    reply = as_curator.get(address(moment))
    assert reply.status_code == 200
    assert "Visitors do not get this clip" in text_of(as_curator.get(moment.get_absolute_url()))
    for ending in ("mp4", "m4a"):
        cached = {"If-None-Match": reply["ETag"]}
        assert client.get(address(moment, ending), headers=cached).status_code == 404
    assert "clip." not in client.get(moment.get_absolute_url()).text
    edit(Passage, moment.key, status="draft")
    assert as_curator.get(address(moment)).status_code == 200


@pytest.mark.slow
def test_the_api_gives_a_clip_s_address_only_while_it_may_be_played(client, moment, allow):
    def shown():
        return client.get(f"/api/v1/passages/{moment.slug}/").json()

    assert shown()["clip"] is None
    allow("sound")
    assert shown()["clip"] == f"http://testserver{address(moment, 'm4a')}"
    assert shown()["recording"] is None


@pytest.mark.slow
def test_a_clip_needs_the_consent_of_its_speakers_alone(client, interview, player, consent):
    other = add(Informant, name="Idalina Roque")
    edit(Source, interview.key, informants=[player.key, other.key])
    tape = attached(recording("wav", "pcm_s16le"), source=interview.key)
    spans = {
        speaker: add(
            Passage,
            source=interview.key,
            locator=f"0:0{start}",
            summary="A pause.",
            recording=tape.key,
            starts_at=start,
            ends_at=start + 1,
            speakers=[speaker.key],
        )
        for speaker, start in ((player, 3), (other, 1))
    }
    assert not any(samples(client.get(address(spans[player], "m4a")).getvalue()))
    for closed in (address(spans[other], "m4a"), tape.content_url, tape.copy_url):
        assert client.get(closed).status_code == 404
    edit(ConsentRecord, consent.key, for_voice=False)
    assert client.get(address(spans[player], "m4a")).status_code == 404


@pytest.mark.slow
def test_a_changed_span_never_gets_the_old_clip(client, moment, allow, kept):
    allow("video")
    cached = {"If-None-Match": client.get(address(moment))["ETag"]}
    edit(Passage, moment.key, starts_at=4, ends_at=4.5)
    assert colours(client.get(address(moment), headers=cached).getvalue()) == [BLUE] * 5
    assert address(moment) not in client.get(f"{moment.get_absolute_url()}?version=1").text
    Backlog().clear()
    assert clips(kept) == ["4.000-4.500.mp4"]
    assert not [notice for notice in audit().notices if "clip" in notice]


@pytest.mark.slow
def test_a_long_clip_waits_for_a_worker(client, moment, allow, as_if_large):
    allow("sound")
    assert client.get(address(moment, "m4a")).status_code == 503
    assert "This clip is still being prepared" in text_of(client.get(moment.get_absolute_url()))
    Backlog().clear()
    assert client.get(address(moment, "m4a")).status_code == 200


@pytest.mark.slow
def test_a_span_beyond_the_end_is_reported(as_curator, moment):
    edit(Passage, moment.key, starts_at=60, ends_at=1e300)
    Backlog().clear()
    assert as_curator.get(address(moment)).status_code == 404
    assert "nothing in this span" in text_of(as_curator.get(moment.get_absolute_url()))
    assert [fault.split(":")[0] for fault in audit().faults] == [f"clip {moment.slug}"]


@pytest.mark.slow
def test_discarding_clips_spares_the_file_and_its_copy(as_curator, film, moment, kept):
    before = kept()
    as_curator.get(address(moment))
    assert clips(kept) == ["3.000-4.000.mp4"]
    storage.discard_clips(film.checksum)
    assert kept() == before


@pytest.mark.slow
def test_a_clip_in_the_making_does_not_outlive_its_moment(film, moment, kept, monkeypatch):
    def overtaken(copy, content):
        edit(Passage, moment.key, recording=None, starts_at=None, ends_at=None)
        keep(copy, content)
        assert clips(kept)

    keep = making.Copy.keep
    monkeypatch.setattr(making.Copy, "keep", overtaken)
    making.make(making.Copy.clip(film.checksum, "video", 3, 4))
    assert clips(kept) == []
