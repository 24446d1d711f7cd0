import io
import struct
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms
from PIL.TiffImagePlugin import TILELENGTH, TILEWIDTH

from sources.fieldwork.files.uploads import Upload
from sources.media.detection import media_type_of
from sources.media.formats import FORMATS, RefusedFileError
from sources.media.isolated import examine
from sources.records.untrusted.isolation import MemoryLimitError, TimeLimitError
from tests.files.recordings import recording
from tests.files.samples import MEDIA, PDF, TAG, picture, png_claiming, upload, wav

ENCODED = {
    "tone.mp3": "audio/mpeg",
    "untagged.mp3": "audio/mpeg",
    "tone.m4a": "audio/mp4",
    "tone.aac": "audio/aac",
    "tone.flac": "audio/flac",
    "tone.ogg": "audio/ogg",
    "tone.opus": "audio/ogg",
    "tone.webm": "audio/webm",
    "streamed.webm": "audio/webm",
    "tone.mka": "audio/x-matroska",
    "tone.aiff": "audio/aiff",
    "broadcast.wav": "audio/wav",
    "streamed.wav": "audio/wav",
    "tone.3gp": "audio/3gpp",
    "tone.wma": "audio/x-ms-wma",
    "card.mp4": "video/mp4",
    "card.mov": "video/quicktime",
    "card.webm": "video/webm",
    "card.mkv": "video/x-matroska",
    "card.avi": "video/x-msvideo",
    "card.wmv": "video/x-ms-wmv",
    "card.mts": "video/mp2t",
    "card.m2ts": "video/mp2t",
    "card.ogv": "video/ogg",
    "turned.heic": "image/heic",
}
DRAWN = ("JPEG", "PNG", "TIFF", "WEBP", "AVIF", "GIF")
SAMPLES = {
    **{name: ((MEDIA / name).read_bytes(), media_type) for name, media_type in ENCODED.items()},
    **{form: (picture(form), f"image/{form.lower()}") for form in DRAWN},
    "wav": (wav(0.1), "audio/wav"),
    "amr": (b"#!AMR\n" + b"\x7c" * 50, "audio/amr"),
    "pdf": (PDF, "application/pdf"),
}
#: These do not say how long they are.
OPEN_ENDED = {"untagged.mp3", "tone.aac", "streamed.wav", "streamed.webm", "amr"}


def examined(content):
    """In this process, which is quicker than an upload."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "page.html")).write_bytes(content)
        return examine(path, None)


def shown(content, rendition="large"):
    return Image.open(io.BytesIO(examined(content).renditions[rendition]))


def wav_header(size):
    """Of a WAV whose samples fill a file of this size."""
    header = bytearray(wav()[:44])
    header[4:8], header[40:44] = struct.pack("<I", size - 8), struct.pack("<I", size - 44)
    return bytes(header)


def saved(image, form, **options):
    image.save(made := io.BytesIO(), form, **options)
    return made.getvalue()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_is_known_by_its_content_whatever_it_is_called(name):
    content, media_type = SAMPLES[name]
    assert examined(content).media_type == media_type


@pytest.mark.parametrize("name", sorted(SAMPLES.keys() - OPEN_ENDED))
def test_a_file_that_is_cut_short_is_refused(name):
    content = SAMPLES[name][0]
    cut = len(content) - 60 if name == "PNG" else len(content) * 2 // 3 + 1
    with pytest.raises(RefusedFileError, match="damaged or cut short"):
        examined(content[:cut])


def test_a_mov_that_opens_with_its_data_is_taken():
    modern = (MEDIA / "card.mov").read_bytes()
    # The data's box takes in the boxes before it, so that no offset changes.
    start = modern.index(b"mdat") - 4
    length = start + int.from_bytes(modern[start : start + 4])
    old = struct.pack(">I4s", length, b"mdat").ljust(start + 8, b"\0") + modern[start + 8 :]
    assert Upload(upload(old)).media_type == "video/quicktime"


def test_a_wav_that_sox_wrote_to_a_pipe_is_taken():
    sound = bytearray(wav())
    sound[4:8], sound[40:44] = struct.pack("<I", 0x7FFFF024), struct.pack("<I", 0x7FFFF000)
    assert Upload(upload(bytes(sound))).media_type == "audio/wav"


@pytest.mark.parametrize("muxer", ["wav", "flac", "aiff", "matroska"])
def test_a_file_that_lacks_only_its_end_is_refused(muxer):
    codec = {"flac": "flac", "aiff": "pcm_s16be"}.get(muxer, "pcm_s16le")
    content = recording(muxer, codec)
    with pytest.raises(RefusedFileError, match="damaged or cut short"):
        examined(content[: len(content) * (90 if muxer == "flac" else 99) // 100])


@pytest.mark.parametrize("opening", [b"", b"ID3\3\0\0\0\0\0\0"])
@pytest.mark.parametrize(
    "listing", ["ffconcat version 1.0\nfile tone.wav\n", "#EXTM3U\n#EXTINF:1,\ntone.wav\n"]
)
def test_a_playlist_is_not_followed_to_another_file(tmp_path, monkeypatch, opening, listing):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tone.wav").write_bytes(wav())
    (path := tmp_path / "list.m3u8").write_bytes(opening + listing.encode())
    with pytest.raises(RefusedFileError, match=r"not a kind of file|MP3 file is damaged"):
        media_type_of(path)


@pytest.mark.parametrize(
    ("error", "words"), [(TimeLimitError, "60 seconds"), (MemoryLimitError, "2.5 GB of memory")]
)
def test_a_file_that_overruns_a_cap_is_refused_with_that_limit(monkeypatch, kept, error, words):
    def overrun(*args, **caps):
        raise error

    monkeypatch.setattr("sources.fieldwork.files.uploads.run_isolated", overrun)
    with pytest.raises(RefusedFileError, match=words):
        Upload(upload(wav()))
    assert kept() == []


@given(st.data())
@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.slow
def test_damage_anywhere_is_refused_or_harmless_and_never_a_crash(data):
    place, byte = data.draw(st.integers(0, 700)), data.draw(st.binary(min_size=1, max_size=4))
    for content, _ in SAMPLES.values():
        for damaged in (content[:place], content[:place] + byte + content[place + len(byte) :]):
            try:
                media_type = examined(damaged).media_type
            except RefusedFileError:
                continue
            assert media_type in FORMATS


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"<!DOCTYPE html><script>alert(1)</script>", "could run as a page"),
        (b'\xef\xbb\xbf\n<svg onload="alert(1)"/>', "could run as a page"),
        ("<html>".encode("utf-16"), "could run as a page"),
        (b"<html><!--" + PDF, "could run as a page"),
        (b"GIF89a<script>alert(1)</script>", "GIF file is damaged|too large|pixels"),
        (b"ID3\3\0\0\0\0\0\0<script>alert(1)</script>", "MP3 file is damaged"),
        (b"PK\x03\x04word/", "Save a document as a PDF"),
        (b"1\r\n00:00:01,000 --> 00:00:02,000\r\nOla", "as a transcript"),
        (b"G" * 1920, "It takes sound as WAV"),
        (b"", "empty"),
    ],
)
def test_what_is_not_taken_is_refused_with_its_cause(content, words):
    with pytest.raises(RefusedFileError, match=words):
        examined(content)


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize("side", [9000, 12_000, 50_000])
def test_a_picture_that_would_expand_hugely_is_refused_unopened(side):
    with pytest.raises(RefusedFileError, match="limit is 80 million pixels"):
        examined(png_claiming(side, side))


def test_a_small_tiff_with_huge_tiles_is_refused_unopened():
    # Pillow writes no tiles, so two spare tags are renumbered.
    content = saved(Image.new("L", (16, 16)), "TIFF", tiffinfo={65_000: 32_768, 65_001: 32_768})
    for spare, tag in ((65_000, TILEWIDTH), (65_001, TILELENGTH)):
        content = content.replace(spare.to_bytes(2, "little"), tag.to_bytes(2, "little"))
    with pytest.raises(RefusedFileError, match="limit is 80 million pixels"):
        examined(content)


@pytest.mark.parametrize(
    ("opening", "size", "words"),
    [
        (wav_header(2_000_000_000), 2_000_000_001, "limit of 2 GB"),
        (picture(), 100_000_001, "limit of 100 MB for pictures"),
    ],
    ids=["sound", "picture"],
)
def test_a_file_one_byte_past_its_limit_is_refused(tmp_path, opening, size, words):
    with (path := tmp_path / "sparse").open("w+b", buffering=0) as file:
        file.write(opening)
        file.truncate(size - 1)
        assert media_type_of(path) in FORMATS
        file.truncate(size)
        with pytest.raises(RefusedFileError, match=words):
            media_type_of(path)
        file.truncate(0)


@pytest.mark.parametrize("name", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF", "turned.heic"])
def test_a_rendition_is_upright_and_keeps_no_metadata(name):
    original = SAMPLES[name][0]
    assert TAG in original
    for rendition in examined(original).renditions.values():
        image = Image.open(io.BytesIO(rendition))
        assert image.size == (32, 64)
        assert image.getpixel((16, 8)) == pytest.approx((255, 0, 0), abs=20)
        assert TAG not in rendition
        assert [marker for marker, _ in image.applist] == ["APP0"]


def test_renditions_are_reduced_to_their_sizes():
    content = picture(size=(4000, 1000))
    assert (shown(content).size, shown(content, "thumbnail").size) == ((500, 2000), (120, 480))


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.mark.parametrize(
    ("mode", "colour", "form", "options", "seen"),
    [
        ("I;16", 128 * 257, "TIFF", {}, (128, 128, 128)),
        ("I;16", 128 * 257, "PNG", {}, (128, 128, 128)),
        ("1", 1, "TIFF", {"compression": "group4"}, (255, 255, 255)),
        ("RGBA", (0, 0, 0, 0), "PNG", {}, (255, 255, 255)),
        ("LA", (0, 0), "PNG", {}, (255, 255, 255)),
        ("P", 0, "GIF", {"transparency": 0}, (255, 255, 255)),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (255, 0, 0)),
        ("RGB", (0, 0, 255), "JPEG", {"icc_profile": SRGB}, (0, 0, 255)),
        ("RGB", (0, 0, 255), "JPEG", {"icc_profile": b"damaged"}, (0, 0, 255)),
        ("RGB", (0, 0, 255), "JPEG", {"exif": b"Exif\0\0damaged"}, (0, 0, 255)),
    ],
)
def test_a_scan_keeps_its_tones_however_it_was_saved(mode, colour, form, options, seen):
    content = saved(Image.new(mode, (16, 16), colour), form, **options)
    assert shown(content).getpixel((8, 8)) == pytest.approx(seen, abs=4)
