"""Detecting a file's format from its content. Its name and declared type are ignored."""

import re
from pathlib import Path

from sources.media.formats import (
    FORMATS,
    MAX_FILE_BYTES,
    RefusedFileError,
    format_size,
    unknown_format_error,
)

_PDF = rb"(?:\xef\xbb\xbf)?\s*%PDF-"
_PICTURES = {
    rb"\xff\xd8\xff": "image/jpeg",
    rb"\x89PNG\r\n\x1a\n": "image/png",
    rb"GIF8[79]a": "image/gif",
    rb"II[*+]\0|MM\0[*+]": "image/tiff",
    rb"RIFF....WEBP": "image/webp",
    rb"....ftyp(?:avi[fs]|m[is]f1(?:....){1,5}avif)": "image/avif",
    rb"....ftyp(?:he[iv][cxms]|m[is]f1)": "image/heic",
}
#: Audio and video signatures, with the format's name for the error if FFmpeg cannot read the file.
_MEDIA = {
    rb"(?:RIFF|RF64|BW64)....WAVE": "WAV",
    rb"RIFF....AVI ": "AVI",
    rb"FORM....AIF[FC]": "AIFF",
    rb"\0...ftyp(?!crx |qt  )": "MP4 or M4A",
    rb"\0...ftypqt  |....(?:moov|mdat)|\0...(?:wide|free|skip|pnot)": "MOV",
    rb"\x1a\x45\xdf\xa3": "WebM or Matroska",
    rb"OggS\0": "Ogg",
    rb"\x30\x26\xb2\x75\x8e\x66\xcf\x11": "WMA or WMV",
    rb"#!AMR": "AMR",
    rb"fLaC": "FLAC",
    rb"ID3": "MP3",
    # Packets that each begin with a G, and the padding that follows the first tables.
    rb"(?=.*\xff{8})(?:(?:....G.{187}){5}|(?:G.{187}){5})": "MTS",
}
_ADVICE = {
    rb"(?i)(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<": "This is a web page, an SVG drawing or "
    "other markup, which could run as a page of the site. Save it as a PDF or a PNG first.",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf": "This is an office document or a zip file. Save a "
    "document as a PDF first, and upload the files in a zip one by one.",
    rb"(?:\xef\xbb\xbf)?(?:WEBVTT|\s*\d+\s+[\d:,.]+ -->)": "These are subtitles. Add them to "
    "their source as a transcript.",
}
#: An MP3 or AAC file without a tag has no signature: only a first frame, perhaps after zeros.
_BARE_FRAMES = rb"\0*(?:\xff[\xe0-\xff]|\Z)"


def media_type_of(path: Path) -> str:
    """Return a key of `FORMATS`. Raises `RefusedFileError` for a truncated or oversized file."""
    size = path.stat().st_size
    if not size:
        raise RefusedFileError("This file is empty.")
    if size > MAX_FILE_BYTES:
        raise RefusedFileError(f"This file is over the limit of {format_size(MAX_FILE_BYTES)}.")
    media_type = _detect(path)
    family = FORMATS[media_type].family
    if size > family.max_bytes:
        raise RefusedFileError(family.too_large)
    if media_type == "application/pdf":
        from sources.media.pdf.cleaning import check_complete

        check_complete(path)
    return media_type


def _detect(path: Path) -> str:
    with path.open("rb") as file:
        head = file.read(1024)
    if media_type := _match(_PICTURES | {_PDF: "application/pdf"}, head):
        return media_type
    name = _match(_MEDIA, head)
    if not name and (advice := _match(_ADVICE, head)):
        raise RefusedFileError(advice)
    if not name and not re.match(_BARE_FRAMES, head):
        raise unknown_format_error()
    from sources.media.recordings.inspection import inspect

    return inspect(path, head, name)


def _match(signatures: dict[bytes, str], head: bytes) -> str | None:
    return next((value for key, value in signatures.items() if re.match(key, head, re.S)), None)
