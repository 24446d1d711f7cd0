"""Renditions of pictures for display: upright, in sRGB, and without metadata."""

import io
import struct
from contextlib import suppress
from typing import IO

from pi_heif import register_heif_opener
from PIL import Image, ImageCms, ImageOps
from PIL.TiffImagePlugin import TILELENGTH, TILEWIDTH

from sources.media.formats import FORMATS, MAX_PIXELS, RefusedFileError, damaged_file_error

#: The longest side of each rendition, in pixels, largest first.
RENDITIONS = {"large": 2000, "thumbnail": 480}
#: What Pillow and libheif raise for a damaged file.
_DECODING_ERRORS = (
    OSError,
    ValueError,
    TypeError,
    SyntaxError,
    EOFError,
    RuntimeError,
    struct.error,
)
_LIMIT = f"The limit is {MAX_PIXELS // 1_000_000} million pixels: save a smaller copy."

register_heif_opener()


def renditions_of(content: IO[bytes], media_type: str) -> dict[str, bytes]:
    """Return the JPEG bytes of each rendition, by name. Raises `RefusedFileError`."""
    name = FORMATS[media_type].name
    content.seek(0)
    try:
        picture = _reduced(Image.open(content, formats=[name.replace("HEIC", "HEIF").upper()]))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise RefusedFileError(f"This picture is too large to open. {_LIMIT}") from None
    except _DECODING_ERRORS:
        raise damaged_file_error(name) from None
    renditions = {}
    for rendition, side in RENDITIONS.items():
        picture.thumbnail((side, side))
        picture.save(saved := io.BytesIO(), "JPEG", quality=85)
        renditions[rendition] = saved.getvalue()
    return renditions


def _reduced(picture: Image.Image) -> Image.Image:
    width, height = picture.size
    if width * height > MAX_PIXELS:
        raise RefusedFileError(f"This picture is {width:,} by {height:,} pixels. {_LIMIT}")
    # A TIFF is unpacked a tile at a time, and a tile may claim to be larger than the picture.
    tags = getattr(picture, "tag_v2", {})
    if int(tags.get(TILEWIDTH, 0)) * int(tags.get(TILELENGTH, 0)) > MAX_PIXELS:
        raise RefusedFileError(f"This picture is too large to open. {_LIMIT}")
    side = max(RENDITIONS.values())
    picture.draft(None, (side, side))
    picture.load()
    picture = _in_eight_bits(picture)
    picture.thumbnail((side, side))
    # If the EXIF is damaged, keep the stored orientation.
    with suppress(*_DECODING_ERRORS):
        ImageOps.exif_transpose(picture, in_place=True)
    # A new image has none of the old one's comments, EXIF or XMP for the encoder to carry over.
    clean = Image.new("RGB", picture.size, "white")
    opacity = picture.getchannel("A") if picture.mode in ("RGBA", "LA") else None
    clean.paste(_in_srgb(picture), mask=opacity)
    return clean


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Pillow clips deep greys to white, and reduces a palette or a bitmap without smoothing."""
    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda grey: grey / 257).convert("L")
    if picture.mode in ("1", "F"):
        return picture.convert("L")
    if picture.mode in ("P", "PA") or "transparency" in picture.info:
        return picture.convert("RGBA")
    return picture


def _in_srgb(picture: Image.Image) -> Image.Image:
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                picture, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            return converted or picture
    return picture.convert("RGB")
