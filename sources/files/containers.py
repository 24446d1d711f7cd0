"""Formats that wrap sound or video and state their own length.

Each function gives the media type, or refuses a file that is not whole. Nothing is decoded.
"""

import re
from collections.abc import Iterator
from typing import Literal
from uuid import UUID

from sources.files.formats import RefusedFileError, broken
from sources.files.reading import Peek

HEAD = 256_000
_MOST_PIECES = 200_000
#: What a recorder writes as the length when it cannot go back to fill it in.
_UNKNOWN_LENGTHS = (0, 0x7FFFFFFF, 0xFFFFFFFF)
_LONGEST_OGG_PAGE = 27 + 255 + 255 * 255
ASF_HEADER = UUID("75b22630-668e-11cf-a6d9-00aa0062ce6c").bytes_le
_ASF_PROPERTIES = UUID("8cabdca1-a947-11cf-8ee4-00c00c205365").bytes_le
_ASF_VIDEO = UUID("bc19efc0-5b4d-11cf-a8fd-00805f5c442b").bytes_le


def _chunks(file: Peek, order: Literal["little", "big"]) -> Iterator[tuple[bytes, int, int]]:
    """Of RIFF or IFF: the name of each, where its content starts, and its stated length."""
    start = 12
    for _ in range(_MOST_PIECES):
        if len(header := file.at(start, 8)) < 8:
            return
        length = int.from_bytes(header[4:], order)
        yield header[:4], start + 8, length
        start += 8 + length + length % 2


def wav(file: Peek) -> str:
    long_length, is_described = 0, False
    for name, start, length in _chunks(file, "little"):
        is_described |= name == b"fmt "
        if name == b"ds64":
            long_length = int.from_bytes(file.at(start + 8, 8), "little")
        elif name == b"data":
            stated = long_length if length in _UNKNOWN_LENGTHS else length
            if is_described and start + max(stated, 1) <= file.size:
                return "audio/wav"
            break
    raise broken("WAV")


def aiff(file: Peek) -> str:
    for name, start, length in _chunks(file, "big"):
        if name == b"SSND" and start + length <= file.size:
            return "audio/aiff"
    raise broken("AIFF")


def avi(file: Peek) -> str:
    stated = int.from_bytes(file.at(4, 4), "little")
    if file.at(20, 4) != b"hdrl" or (stated not in _UNKNOWN_LENGTHS and stated + 8 > file.size):
        raise broken("AVI")
    return "video/x-msvideo"


def _boxes(file: Peek, start: int, end: int) -> Iterator[tuple[bytes, int, int]]:
    """Of ISO base media or QuickTime: the name of each, and where its content starts and ends."""
    for _ in range(_MOST_PIECES):
        if start + 8 > end:
            return
        header = file.at(start, 16)
        length, skip = int.from_bytes(header[:4]) or end - start, 8
        if length == 1:
            length, skip = int.from_bytes(header[8:]), 16
        if length < skip:
            return
        yield header[4:8], start + skip, start + length
        start += length


def _within(file: Peek, start: int, end: int, path: list[bytes]) -> Iterator[int]:
    for name, first, last in _boxes(file, start, end):
        if name == path[0]:
            yield from _within(file, first, min(last, end), path[1:]) if path[1:] else [first]


def mp4(file: Peek) -> str:
    """Its tracks decide between sound and video: phones give both the same brands."""
    brand = file.at(8, 4) if file.at(4, 4) == b"ftyp" else b"qt  "
    # Some phones add a trailer that is no box, so only these are held to their lengths.
    ends = {name: end for name, _, end in _boxes(file, 0, file.size)}
    needed = [ends.get(b"moov"), ends.get(b"mdat"), ends.get(b"moof", 0)]
    if any(end is None or end > file.size for end in needed):
        raise broken("MOV" if brand == b"qt  " else "MP4 or M4A")
    handlers = _within(file, 0, file.size, [b"moov", b"trak", b"mdia", b"hdlr"])
    tracks = {file.at(start + 8, 4) for start in handlers}
    family = _family(b"vide" in tracks, b"soun" in tracks)
    if brand.startswith(b"3g"):
        return f"{family}/3gpp"
    return "video/quicktime" if (family, brand) == ("video", b"qt  ") else f"{family}/mp4"


def matroska(file: Peek) -> str:
    head = file.at(0, HEAD)
    segment = head.find(b"\x18\x53\x80\x67") + 4
    if segment < 4 or not head[segment : segment + 1].strip(b"\0"):
        raise broken("WebM or Matroska")
    width = 9 - head[segment].bit_length()
    unknown = 2 ** (7 * width) - 1
    length = int.from_bytes(head[segment : segment + width]) & unknown
    if length != unknown and segment + width + length > file.size:
        raise broken("WebM or Matroska")
    codecs = set(re.findall(rb"\x86[\x81-\xa0]([AV])_[A-Z]{2}", head))
    family = _family(b"V" in codecs, b"A" in codecs)
    return f"{family}/webm" if b"webm" in head[:segment] else f"{family}/x-matroska"


def ogg(file: Peek) -> str:
    tail = file.last(_LONGEST_OGG_PAGE)

    def ends_the_file(page: int) -> bool:
        table = page + 27
        count = int.from_bytes(tail[table - 1 : table])
        return table + count + sum(tail[table : table + count]) == len(tail)

    if not any(ends_the_file(found.start()) for found in re.finditer(b"OggS\0", tail)):
        raise broken("Ogg")
    head = file.at(0, 4096)
    has_sound = re.search(rb"\x01vorbis|OpusHead|\x7fFLAC|Speex   ", head)
    return f"{_family(bool(re.search(b'.theora|OVP80', head)), bool(has_sound))}/ogg"


def asf(file: Peek) -> str:
    head = file.at(0, HEAD)
    properties = head.find(_ASF_PROPERTIES)
    stated = int.from_bytes(head[properties + 40 : properties + 48], "little")
    if properties < 0 or stated > file.size:
        raise broken("WMA or WMV")
    return "video/x-ms-wmv" if _ASF_VIDEO in head else "audio/x-ms-wma"


def mts(file: Peek) -> str:
    """A camcorder puts four bytes before each packet of 188."""
    if file.size % 188 and file.size % 192:
        raise broken("MTS")
    return "video/mp2t"


def _family(has_video: bool, has_sound: bool) -> str:
    if not (has_video or has_sound):
        raise RefusedFileError("This file holds neither sound nor video that can be recognised.")
    return "video" if has_video else "audio"
