"""Taking the metadata out of the JPEG and JPEG 2000 images in a PDF, without decoding them."""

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


def bare_jpeg(jpeg: bytes) -> bytes:
    """Without EXIF, XMP, comments, thumbnails, or whatever follows its end."""
    kept, place, is_in_scan = [b"\xff\xd8"], 0, False
    while marker := _JPEG_MARKER.search(jpeg, place):
        start, code = marker.start(), marker[0][1]
        if is_in_scan:
            kept.append(jpeg[place:start])
        if code == _END:
            break
        place = start + 2 + int.from_bytes(jpeg[start + 2 : start + 4])
        content, is_in_scan = jpeg[start + 4 : place], code == _SCAN
        if (code, content[:5]) in _COLOUR_SEGMENTS:
            # In JFIF, the two zeros are the size of the thumbnail.
            content = content[:_COLOUR_BYTES] + (b"\0\0" if code == _JFIF else b"")
            kept.append(marker[0] + (2 + len(content)).to_bytes(2) + content)
        elif not _JFIF <= code <= _COMMENT:
            kept.append(jpeg[start:place])
    else:
        kept.append(jpeg[place:] if is_in_scan else b"")
    return b"".join([*kept, b"\xff\xd9"])


def bare_jpeg_2000(image: bytes) -> bytes:
    """Without the boxes that hold XMP, EXIF and GeoTIFF tags, or the comments in its header."""
    if image.startswith(_CODESTREAM):
        return _without_comments(image)
    kept, place = [], 0
    while place + 8 <= len(image):
        length = int.from_bytes(image[place : place + 4]) or len(image) - place
        name, header = image[place + 4 : place + 8], 8
        if length == 1:
            length, header = int.from_bytes(image[place + 8 : place + 16]), 16
        if length < header:
            raise CopyError("One of its images is damaged.")
        if name in _JP2_BOXES:
            content = image[place + header : place + length]
            content = _without_comments(content) if name == b"jp2c" else content
            kept.append((8 + len(content)).to_bytes(4) + name + content)
        place += length
    return b"".join(kept)


def _without_comments(codestream: bytes) -> bytes:
    kept, place = [_CODESTREAM], 2
    while (marker := codestream[place : place + 2]) and marker != _J2K_TILE:
        end = place + 2 + int.from_bytes(codestream[place + 2 : place + 4])
        if marker != _J2K_COMMENT:
            kept.append(codestream[place:end])
        place = end
    return b"".join([*kept, codestream[place:]])
