"""Telling what a file is from its content. Its name and its declared type count for nothing."""

import re
from collections.abc import Callable
from typing import IO

from sources.files import containers
from sources.files.formats import (
    FAMILIES,
    FORMATS,
    MOST_BYTES,
    RefusedFileError,
    broken,
    names_in,
    size_words,
)
from sources.files.reading import Peek
from sources.files.streams import stream


def _pdf(file: Peek) -> str:
    if b"%%EOF" not in file.last(8192):
        raise broken("PDF")
    return "application/pdf"


#: How each format opens, with its media type or the function that looks further.
_OPENINGS: dict[bytes, str | Callable[[Peek], str]] = {
    rb"\xff\xd8\xff": "image/jpeg",
    rb"\x89PNG\r\n\x1a\n": "image/png",
    rb"GIF8[79]a": "image/gif",
    rb"II[*+]\0|MM\0[*+]": "image/tiff",
    rb"RIFF....WEBP": "image/webp",
    rb"....ftyp(?:avi[fs]|m[is]f1(?:....){1,5}avif)": "image/avif",
    rb"....ftyp(?:he[iv][cxms]|m[is]f1)": "image/heic",
    rb"(?:\xef\xbb\xbf)?\s*%PDF-": _pdf,
    rb"(?:RIFF|RF64|BW64)....WAVE": containers.wav,
    rb"RIFF....AVI ": containers.avi,
    rb"FORM....AIF[FC]": containers.aiff,
    rb"\0...ftyp(?!crx )|\0...(?:moov|wide)": containers.mp4,
    rb"\x1a\x45\xdf\xa3": containers.matroska,
    rb"OggS\0": containers.ogg,
    re.escape(containers.ASF_HEADER): containers.asf,
    rb"#!AMR(?:-WB)?\n.": "audio/amr",
    # Packets that each begin with a G, and the padding that follows the first tables.
    rb"(?=.*\xff{8})(?:(?:....G.{187}){5}|(?:G.{187}){5})": containers.mts,
}
_ADVICE = {
    rb"(?i)(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<": "This is a web page, an SVG drawing or "
    "other markup, which could run as a page of the site. Save it as a PDF or a PNG first.",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf": "This is an office document or a zip file. Save a "
    "document as a PDF first, and upload the files in a zip one by one.",
    rb"(?:\xef\xbb\xbf)?(?:WEBVTT|\s*\d+\s+[\d:,.]+ -->)": "These are subtitles. Add them to "
    "their source as a transcript.",
}


def media_type_of(content: IO[bytes]) -> str:
    """One of `FORMATS`, for a file within its limit. Raises `RefusedFileError`."""
    file = Peek(content)
    if not file.size:
        raise RefusedFileError("This file is empty.")
    if file.size > MOST_BYTES:
        raise RefusedFileError(f"This file is over the limit of {size_words(MOST_BYTES)}.")
    media_type = _recognise(file)
    family = FORMATS[media_type].family
    if file.size > family.most_bytes:
        raise RefusedFileError(family.too_large)
    return media_type


def _recognise(file: Peek) -> str:
    head = file.at(0, 1024)
    for opening, answer in _OPENINGS.items():
        if re.match(opening, head, re.S):
            return answer if isinstance(answer, str) else answer(file)
    if media_type := stream(file):
        return media_type
    for opening, advice in _ADVICE.items():
        if re.match(opening, head):
            raise RefusedFileError(advice)
    taken = "; ".join(f"{family.name} as {names_in(family)}" for family in FAMILIES)
    raise RefusedFileError(f"This is not a kind of file that the archive takes. It takes {taken}.")
