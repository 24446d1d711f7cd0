"""What is in a copy or a clip, made in this process."""

import io

import av
import pikepdf
import pytest
from pikepdf import Dictionary, Name

from sources.media.detection import media_type_of
from sources.media.formats import FORMATS, CopyError
from sources.media.isolated import write_copy
from sources.media.times import Span
from tests.files.recordings import (
    BLUE,
    RATE,
    RED,
    WHITE,
    codecs,
    colours,
    frames,
    recording,
    samples,
)
from tests.files.samples import MEDIA, PDF, tagged, wav
from tests.files.tagging import PAGE_TEXT, traces

NAME = "Idalina Roque"
EVERY_FRAME = [RED] * 30 + [WHITE] * 10 + [BLUE] * 10


@pytest.fixture
def copied(tmp_path):
    def copy(content, span=None):
        (original := tmp_path / "original").write_bytes(content)
        (target := tmp_path / "copy").write_bytes(b"")
        media_type = media_type_of(original)
        wanted = f"{media_type[:5]}/mp4" if span else FORMATS[media_type].copy_type
        write_copy(original, target, wanted, span)
        return target.read_bytes()

    return copy


@pytest.mark.parametrize(
    ("made_as", "playable"),
    [
        (("mp4", "alac"), ["aac"]),
        (("asf", "wmav2"), ["aac"]),
        (("adts", "aac"), ["aac"]),
        (("aiff", "pcm_s16be"), ["flac"]),
        (("wav", "adpcm_ms"), ["pcm_s16le"]),
        (("wav", "pcm_s24le"), ["pcm_s24le"]),
        (("mp3", "libmp3lame"), ["mp3"]),
        (("ogg", "flac"), ["opus"]),
        (("mov", "pcm_s16le", "libx265"), ["h264", "aac"]),
        (("avi", "pcm_s16le", "mpeg4"), ["h264", "aac"]),
        (("mpegts", "aac", "libx264"), ["h264", "aac"]),
        (("matroska", "flac", "libx264"), ["h264", "aac"]),
        (("webm", "libopus", "libvpx"), ["vp8", "opus"]),
    ],
    ids=lambda value: "-".join(value),
)
def test_a_copy_has_all_of_the_recording_in_codecs_that_browsers_play(copied, made_as, playable):
    copy = copied(recording(*made_as))
    assert codecs(copy) == playable
    assert len(samples(copy)) / RATE == pytest.approx(5, abs=0.2)
    if len(playable) == 2:
        assert colours(copy) == EVERY_FRAME


@pytest.mark.parametrize("name", ["tone.3gp", "streamed.webm", "card.ogv", "card.wmv", "card.m2ts"])
def test_another_encoder_s_work_is_copied(copied, name):
    copy = copied((MEDIA / name).read_bytes())
    length = len(frames(copy)) / 5 if name.startswith("card") else len(samples(copy)) / RATE
    assert length == pytest.approx(1, abs=0.2)


@pytest.mark.parametrize("made_as", [("wav", "pcm_s16le"), ("flac", "flac"), ("aiff", "pcm_s16be")])
def test_a_lossless_recording_keeps_every_sample(copied, made_as):
    assert samples(copied(recording(*made_as))) == samples(recording(*made_as))


def test_playable_video_loses_no_quality(copied):
    original = tagged("mp4", NAME)
    pixels = [[f.to_image().tobytes() for f in frames(x)] for x in (original, copied(original))]
    assert pixels[0] == pixels[1]


@pytest.mark.parametrize("span", [None, Span(1, 2)])
@pytest.mark.parametrize("codec", ["libx264", "libx265"])
def test_a_video_stays_the_right_way_up(copied, codec, span):
    assert frames(copied(recording("mov", None, codec, -90), span))[0].rotation == -90


def test_frames_that_were_trimmed_away_are_not_in_the_copy(copied):
    trimmed = recording("mp4", None, "libx264", first_frame=30)
    assert RED in colours(trimmed, ignore_editlist="1")
    assert colours(copied(trimmed), ignore_editlist="1") == EVERY_FRAME[30:]


def test_recordings_that_were_joined_end_to_end_are_copied_whole(copied):
    copy = copied(recording("mpegts", "aac", "libx264") * 2)
    assert colours(copy) == EVERY_FRAME * 2
    assert len(samples(copy)) / RATE == pytest.approx(10, abs=0.4)


@pytest.mark.parametrize(
    ("muxer", "codec"),
    [("wav", "pcm_s16le"), ("flac", "flac"), ("ogg", "libopus"), ("mp3", "libmp3lame")],
)
def test_tags_are_left_out_of_every_kind_of_sound(copied, muxer, codec):
    with av.open(made := io.BytesIO(), "w", muxer) as output:
        stream = output.add_stream(codec, RATE, layout="mono")
        output.metadata["title"] = stream.metadata["title"] = NAME
        with av.open(io.BytesIO(wav(0.5))) as tone:
            for frame in (*tone.decode(audio=0), None):
                output.mux(stream.encode(frame))
    # MP3s that are joined have a tag between their frames.
    original = made.getvalue() * (2 if muxer == "mp3" else 1)
    assert (traces(original, NAME), traces(copied(original), NAME)) == (NAME.split(), [])


@pytest.mark.parametrize(
    "made_as",
    [
        ("wav", "pcm_s16le"),
        ("flac", "flac"),
        ("mp4", "alac"),
        ("mov", "pcm_s16le", "libx264"),
        ("matroska", "flac", "libx265"),
        ("avi", "pcm_s16le", "mpeg4"),
    ],
    ids="-".join,
)
def test_a_clip_has_no_sound_or_frame_from_outside_its_span(copied, made_as):
    clip = copied(recording(*made_as), Span(3, 4))
    sound = samples(clip)
    # AAC fills its last block of 1,024 with silence.
    assert RATE <= len(sound) < RATE + 1024
    assert not any(sound)
    if len(made_as) == 3:
        assert colours(clip, ignore_editlist="1") == [WHITE] * 10
    for wider in (Span(2.999, 4), Span(3, 4.001)):
        assert any(samples(copied(recording(*made_as), wider)))


def test_a_clip_has_no_tags(copied):
    assert traces(copied(tagged("mov", NAME), Span(0, 0.5)), NAME) == []


def test_sound_that_is_mostly_damaged_gets_no_copy(copied):
    content = bytearray(recording("mp4", "aac"))
    start, end = content.index(b"mdat") + 2000, content.index(b"moov") - 4
    content[start:end] = b"\x55" * (end - start)
    with pytest.raises(CopyError, match="Much of its sound is damaged"):
        copied(bytes(content))


def test_a_pdf_keeps_its_text_its_pictures_and_what_covers_them(copied):
    def pictures(pdf):
        images = pdf.pages[0].Resources.XObject
        names = ("/Plain", "/Packed", "/Wavelet")
        return [pikepdf.PdfImage(images[name]).as_pil_image().getpixel((8, 8)) for name in names]

    with pikepdf.open(io.BytesIO(copied(tagged("pdf", NAME)))) as pdf:
        page = pdf.pages[0]
        assert PAGE_TEXT.encode() in page.Contents.read_bytes()
        assert pictures(pdf) == [pytest.approx(RED, abs=3)] * 3
        (box,) = (each for each in page.Annots if each.Subtype == Name.Square)
        assert list(box.IC) == [0, 0, 0]


def test_a_form_s_answers_stay_on_the_page_and_its_hidden_fields_go(copied):
    with pikepdf.open(io.BytesIO(PDF)) as pdf:
        box = {"Subtype": Name.Widget, "FT": Name.Tx, "Rect": [0, 0, 90, 20], "DA": "/F 9 Tf"}
        shown = pdf.make_indirect(Dictionary(T=NAME, V="Trumps", F=4, **box))
        hidden = pdf.make_indirect(Dictionary(T="by", V=NAME, F=2, **box))
        pdf.pages[0].Annots = [shown, hidden]
        pdf.Root.AcroForm = Dictionary(Fields=[shown, hidden], NeedAppearances=True)
        pdf.save(made := io.BytesIO())
    assert traces(copied(made.getvalue()), f"{NAME} Trumps") == ["Trumps"]
