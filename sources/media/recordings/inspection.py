"""Detecting the media type of audio or video, and rejecting damaged or truncated files."""

from pathlib import Path

import av
import av.logging
from av.container import InputContainer

from sources.media.formats import RefusedFileError, damaged_file_error, unknown_format_error
from sources.media.recordings.demuxing import audio_stream, demuxer_name, open_media, video_stream
from sources.media.recordings.truncation import is_truncated

#: For each FFmpeg demuxer, the media types of a file without video and with video.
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
    """Return the media type without decoding. `name` is the format that `head` suggests."""
    try:
        with open_media(path) as container:
            media_type, demuxer = _media_type(container, head), demuxer_name(container)
        is_complete = not is_truncated(path, demuxer) and _has_every_packet(path)
    except (av.FFmpegError, OSError):
        is_complete = False
    if not is_complete:
        raise damaged_file_error(name) if name else unknown_format_error()
    return media_type


def _media_type(container: InputContainer, head: bytes) -> str:
    """The streams decide between audio and video, because phones give both the same brands."""
    has_video = video_stream(container) is not None
    if not has_video and audio_stream(container) is None:
        raise RefusedFileError(
            "This file holds neither sound nor video that can be recognised. It may be damaged "
            "or cut short."
        )
    demuxer, family = demuxer_name(container), "video" if has_video else "audio"
    brand = head[8:12] if head[4:8] == b"ftyp" else b"qt  "
    if demuxer == "mov" and brand.startswith(b"3g"):
        return f"{family}/3gpp"
    if demuxer == "mov" and brand == b"qt  " and has_video:
        return "video/quicktime"
    if demuxer == "matroska" and b"webm" in head[:64]:
        return f"{family}/webm"
    return _MEDIA_TYPES[demuxer][has_video]


def _has_every_packet(path: Path) -> bool:
    # FFmpeg reads what it can of a truncated file, and reports the problem only in its log.
    av.logging.set_level(av.logging.WARNING)
    av.logging.set_skip_repeated(False)
    try:
        with av.logging.Capture() as log, open_media(path) as container:
            demuxer = demuxer_name(container)
            end = _end_of(container, read_all=demuxer in (*_SHORTFALL, "matroska"))
            duration = (container.duration or 0) / av.time_base
            streams = container.streams if demuxer == "mov" else ()
            ends = (entry.pos + entry.size for each in streams for entry in each.index_entries)
            last_byte = max(ends, default=0)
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


def _end_of(container: InputContainer, read_all: bool) -> float | None:
    """Return the end time of the first packet (or with `read_all`, the last), if there is one."""
    end = None
    for packet in container.demux(
        [s for s in (video_stream(container), audio_stream(container)) if s]
    ):
        if packet.size:
            end = float(((packet.pts or 0) + (packet.duration or 0)) * packet.time_base)
            if not read_all:
                break
    return end
