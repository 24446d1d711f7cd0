"""Sound that is a run of frames, perhaps after a tag: MP3, AAC and FLAC."""

import re

from sources.files.formats import broken
from sources.files.reading import Peek

_FRAMES_TRIED = 4
#: Some recorders leave padding between the tag and the first frame.
_MOST_PADDING = 65_536
#: For layer III, in kbit/s: MPEG 1, then MPEG 2 and 2.5.
_BIT_RATES = (
    (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0),
    (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0),
)
_SAMPLE_RATES = {3: (44100, 48000, 32000), 2: (22050, 24000, 16000), 0: (11025, 12000, 8000)}


def stream(file: Peek) -> str | None:
    """Its media type, if it is one of these."""
    start = _after_tags(file)
    if file.at(start, 4) == b"fLaC":
        return _flac(file, start)
    opening = file.at(start, _MOST_PADDING)
    # Without a tag to vouch for it, the first frame must come after nothing but zeros.
    places = re.finditer(b"\xff", opening) if start else [re.match(b"\0*\xff", opening)]
    for first in (start + place.end() - 1 for place in places if place):
        if _is_run(file, first, is_mp3=True):
            return _mp3(file, first)
        if _is_run(file, first, is_mp3=False):
            return "audio/aac"
    if start:
        raise broken("MP3")
    return None


def _after_tags(file: Peek) -> int:
    start = 0
    for _ in range(8):
        header = file.at(start, 10)
        if len(header) < 10 or not header.startswith(b"ID3"):
            break
        start += 10 + sum(byte << 7 * place for place, byte in enumerate(header[:5:-1]))
    return start


def _is_run(file: Peek, start: int, is_mp3: bool) -> bool:
    for _ in range(_FRAMES_TRIED):
        header = file.at(start, 7)
        length = len(header) == 7 and (_mp3_length if is_mp3 else _aac_length)(header)
        if length < 7:
            return False
        start += length
    return True


def _mp3_length(header: bytes) -> int:
    version, rate = header[1] >> 3 & 3, header[2] >> 2 & 3
    if header[0] != 0xFF or header[1] & 0xE6 != 0xE2 or version == 1 or rate == 3:
        return 0
    bits = _BIT_RATES[version != 3][header[2] >> 4] * 1000
    return (144 if version == 3 else 72) * bits // _SAMPLE_RATES[version][rate] + (
        header[2] >> 1 & 1
    )


def _aac_length(header: bytes) -> int:
    is_frame = header[0] == 0xFF and header[1] & 0xF6 == 0xF0
    return int.from_bytes(header[3:6]) >> 5 & 0x1FFF if is_frame else 0


def _mp3(file: Peek, start: int) -> str:
    """Only a first frame of the Xing kind tells how long the file should be."""
    told = re.search(rb"(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f].{4}(.{4})", file.at(start, 60), re.S)
    if told and int.from_bytes(told[1]) > file.size:
        raise broken("MP3")
    return "audio/mpeg"


def _flac(file: Peek, start: int) -> str:
    """Where all blocks are alike, the number of the last follows from the count of samples."""
    info = file.at(start + 8, 18)
    least, most = int.from_bytes(info[:2]), int.from_bytes(info[2:4])
    samples = int.from_bytes(info[13:]) & (2**36 - 1)
    if len(info) < 18 or most < 16:
        raise broken("FLAC")
    if least == most and 0 <= (last := (samples - 1) // most) <= 0x10FFFF:
        # A frame's number is coded as UTF-8 codes a character.
        number = chr(last).encode("utf-8", "surrogatepass")
        if not re.search(b"\xff\xf8.." + re.escape(number), file.last(2_000_000), re.S):
            raise broken("FLAC")
    return "audio/flac"
