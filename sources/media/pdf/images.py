"""Stripping metadata from the JPEG and JPEG 2000 images in a PDF, without decoding them."""

import re

from sources.media.formats import CopyError

#: Within a scan, 0xFF is followed by zero or by a restart marker.
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_END, _SCAN, _JFIF, _ADOBE, _COMMENT = 0xD9, 0xDA, 0xE0, 0xEE, 0xFE
#: The two application segments that say how colours are coded, and how many bytes that takes.
_COLOUR_SEGMENTS = {(_JFIF, b"JFIF\0"), (_ADOBE, b"Adobe")}
_COLOUR_BYTES = 12
_JP2_BOXES = (b"jP  ", b"ftyp", b"jp2h", b"jp2c")
_CODESTREAM, _J2K_COMMENT, _J2K_TILE = b"\xff\x4f", b"\xff\x64", b"\xff\x90"


def strip_jpeg(jpeg: bytes) -> bytes:
    """Remove EXIF, XMP, comments, thumbnails and any trailing data."""
    kept, offset, is_in_scan = [b"\xff\xd8"], 0, False
    while marker := _JPEG_MARKER.search(jpeg, offset):
        start, code = marker.start(), marker[0][1]
        if is_in_scan:
            kept.append(jpeg[offset:start])
        if code == _END:
            break
        offset = start + 2 + int.from_bytes(jpeg[start + 2 : start + 4])
        content, is_in_scan = jpeg[start + 4 : offset], code == _SCAN
        if (code, content[:5]) in _COLOUR_SEGMENTS:
            # In JFIF, the two zeros are the size of the thumbnail.
            content = content[:_COLOUR_BYTES] + (b"\0\0" if code == _JFIF else b"")
            kept.append(marker[0] + (2 + len(content)).to_bytes(2) + content)
        elif not _JFIF <= code <= _COMMENT:
            kept.append(jpeg[start:offset])
    else:
        kept.append(jpeg[offset:] if is_in_scan else b"")
    return b"".join([*kept, b"\xff\xd9"])


def strip_jpeg_2000(image: bytes) -> bytes:
    """Remove the boxes that hold XMP, EXIF and GeoTIFF tags, and the comments in the header."""
    if image.startswith(_CODESTREAM):
        return _without_comments(image)
    kept, offset = [], 0
    while offset + 8 <= len(image):
        length = int.from_bytes(image[offset : offset + 4]) or len(image) - offset
        name, header = image[offset + 4 : offset + 8], 8
        if length == 1:
            length, header = int.from_bytes(image[offset + 8 : offset + 16]), 16
        if length < header:
            raise CopyError("One of its images is damaged.")
        if name in _JP2_BOXES:
            content = image[offset + header : offset + length]
            content = _without_comments(content) if name == b"jp2c" else content
            kept.append((8 + len(content)).to_bytes(4) + name + content)
        offset += length
    return b"".join(kept)


def _without_comments(codestream: bytes) -> bytes:
    kept, offset = [_CODESTREAM], 2
    while (marker := codestream[offset : offset + 2]) and marker != _J2K_TILE:
        end = offset + 2 + int.from_bytes(codestream[offset + 2 : offset + 4])
        if marker != _J2K_COMMENT:
            kept.append(codestream[offset:end])
        offset = end
    return b"".join([*kept, codestream[offset:]])
