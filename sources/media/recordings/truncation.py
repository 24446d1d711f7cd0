"""Detecting truncation in the formats where FFmpeg does not notice it."""

import re
from pathlib import Path
from uuid import UUID

#: A program that writes to a pipe cannot go back to fill in the length, and leaves one this large.
_PLACEHOLDER = 0x7F000000
#: Some programs count the opening eight bytes too.
_SLACK = 8
_MAX_OGG_PAGE = 27 + 255 + 255 * 255
_ASF_PROPERTIES = UUID("8cabdca1-a947-11cf-8ee4-00c00c205365").bytes_le


def is_truncated(path: Path, demuxer: str) -> bool:
    size = path.stat().st_size
    with path.open("rb") as file:
        head = file.read(256_000)
        file.seek(max(size - _MAX_OGG_PAGE, 0))
        tail = file.read()
    match demuxer:
        case "wav" if not head.startswith(b"RIFF"):
            return int.from_bytes(head[20:28], "little") > size
        case "wav" | "avi" | "aiff":
            stated = 8 + int.from_bytes(head[4:8], "big" if demuxer == "aiff" else "little")
            return size + _SLACK < stated < _PLACEHOLDER
        case "asf":
            properties = head.partition(_ASF_PROPERTIES)[2]
            return int.from_bytes(properties[24:32], "little") > size
        case "mpegts":
            # A camcorder puts four bytes before each packet of 188.
            return bool(size % 188 and size % 192)
        case "ogg":
            pages = re.finditer(b"OggS\0", tail)
            return not any(_ogg_page_end(tail, page.start()) == len(tail) for page in pages)
    return False


def _ogg_page_end(content: bytes, start: int) -> int:
    table = start + 27
    count = int.from_bytes(content[table - 1 : table])
    return table + count + sum(content[table : table + count])
