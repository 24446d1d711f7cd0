"""Finding the media type of sound or video, and refusing a file that is damaged or cut short."""

from pathlib import Path

import av
import av.logging
from av.container import InputContainer

from sources.media.formats import RefusedFileError, broken, unknown
from sources.media.recordings.demuxing import demuxer_of, open_media, picture_of, sound_of
from sources.media.recordings.lengths import lacks_bytes

#: By FFmpeg's demuxer: the media type of a file without a picture, and of one with.
_MEDIA_TYPES = {
    "aac": ("audio/aac",) * 2,
    "aiff": ("audio/aiff",) * 2,
    "amr": ("audio/amr",) * 2,
    "asf": ("audio/x-ms-wma", "video/x-ms-wmv"),
    "avi": ("video/x-msvideo",) * 2,
    "flac": ("audio/flac",) * 2,
    "matroska": ("audio/x-matroska", "video/x-matroska"),
    "mov": ("audio/mp4", "video/mp4"),
    "mp3": ("audio/mpeg",) * 2,
    "mpegts": ("video/mp2t",) * 2,
    "ogg": ("audio/ogg", "video/ogg"),
    "wav": ("audio/wav",) * 2,
}
#: By how many seconds the packets may fall short of the duration in the header.
_SHORTFALL = {"flac": 0.001, "mp3": 0.1}


def inspect(path: Path, head: bytes, name: str | None) -> str:
    """`name` is the format that its first bytes, the `head`, announce. Nothing is decoded."""
    try:
        with open_media(path) as container:
            media_type, demuxer = _media_type(container, head), demuxer_of(container)
        is_whole = not lacks_bytes(path, demuxer) and _has_every_packet(path)
    except (av.FFmpegError, OSError):
        is_whole = False
    if not is_whole:
        raise broken(name) if name else unknown()
    return media_type


def _media_type(container: InputContainer, head: bytes) -> str:
    """Its tracks decide between sound and video: phones give both the same brands."""
    has_picture = picture_of(container) is not None
    if not has_picture and sound_of(container) is None:
        raise RefusedFileError(
            "This file holds neither sound nor video that can be recognised. It may be damaged "
            "or cut short."
        )
    demuxer, family = demuxer_of(container), "video" if has_picture else "audio"
    brand = head[8:12] if head[4:8] == b"ftyp" else b"qt  "
    if demuxer == "mov" and brand.startswith(b"3g"):
        return f"{family}/3gpp"
    if demuxer == "mov" and brand == b"qt  " and has_picture:
        return "video/quicktime"
    if demuxer == "matroska" and b"webm" in head[:64]:
        return f"{family}/webm"
    return _MEDIA_TYPES[demuxer][has_picture]


def _has_every_packet(path: Path) -> bool:
    # FFmpeg plays what it can of a file that is cut short, and says the rest only in its log.
    av.logging.set_level(av.logging.WARNING)
    av.logging.set_skip_repeated(False)
    try:
        with av.logging.Capture() as log, open_media(path) as container:
            demuxer = demuxer_of(container)
            end = _end_of(container, to_the_last=demuxer in (*_SHORTFALL, "matroska"))
            duration = (container.duration or 0) / av.time_base
            streams = container.streams if demuxer == "mov" else ()
            places = (entry.pos + entry.size for each in streams for entry in each.index_entries)
            last_byte = max(places, default=0)
    finally:
        av.logging.set_level(None)
    warnings = "".join(message for _, _, message in log)
    if end is None or last_byte > path.stat().st_size:
        return False
    if not duration or "Estimating duration" in warnings:
        return True
    if demuxer == "matroska":
        return "ended prematurely" not in warnings
    return demuxer not in _SHORTFALL or end >= duration - _SHORTFALL[demuxer]


def _end_of(container: InputContainer, to_the_last: bool) -> float | None:
    """When its first packet ends, or its last, in seconds. `None` if it has none."""
    end = None
    for packet in container.demux([s for s in (picture_of(container), sound_of(container)) if s]):
        if packet.size:
            end = float(((packet.pts or 0) + (packet.duration or 0)) * packet.time_base)
            if not to_the_last:
                break
    return end
