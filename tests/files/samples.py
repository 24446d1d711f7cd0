"""Small files to upload, and short ways to put them in the archive."""

import io
import math
import struct
import wave
import zlib
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from sources.fieldwork.files.uploads import attach
from sources.records.roles import OPERATOR
from tests.files.tagging import PLACE, tagged_media, tagged_pdf

MEDIA = Path(__file__).parent / "media"
PDF = (
    b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
    b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
    b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Resources<<>>>>endobj\n"
    b"trailer<</Root 1 0 R/Size 4>>\n%%EOF\n"
)
PUBLIC = {"status": "published", "rights": "open"}
#: What `picture` plants in every kind of metadata.
TAG = b"XYZZY"


def wav(seconds=1, pitch=440):
    """A tone, at 16 kB a second."""
    samples = (8000 * math.sin(math.tau * pitch * n / 8000) for n in range(int(8000 * seconds)))
    with wave.open(made := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(b"".join(struct.pack("<h", int(sample)) for sample in samples))
    return made.getvalue()


def picture(form="JPEG", size=(64, 32)):
    """Stored with red at the left and blue at the right; upright, the red is on top."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, TAG.decode()
    if form != "TIFF":
        exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (22.0, 11.0, 0.0)}
    image.save(made := io.BytesIO(), form, exif=exif, comment=TAG, xmp=b"<x>%b</x>" % TAG)
    return made.getvalue()


def png_claiming(width, height):
    """A header that promises this many pixels, with almost nothing behind it."""

    def chunk(name, content):
        body = name + content
        return struct.pack(">I", len(content)) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(999)))


def tagged(ending, name, place=PLACE):
    """An m4a, mp4, mov or pdf with the name and the place in every kind of tag.

    The place is as ISO 6709 writes it. `tagging.traces` finds either in a file's bytes.
    """
    return tagged_pdf(name, place) if ending == "pdf" else tagged_media(ending, name, place)


def upload(content, name="upload.bin"):
    return SimpleUploadedFile(name, content)


def attached(content=None, author=OPERATOR, **values):
    """A public recording, unless the content or the values say otherwise."""
    return attach(upload(content or wav()), {"title": "A tone", **PUBLIC, **values}, author)


SRT = """1
00:00:00,500 --> 00:00:01,500
Quem dá as cartas?

2
00:00:02,000 --> 00:00:03,250
Dá quem perdeu,
e joga logo.
"""
WEBVTT = """WEBVTT

00:00.500 --> 00:01.500
Who deals?

00:02.000 --> 00:03.250
Whoever lost, and leads at once.
"""
