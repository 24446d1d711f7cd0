"""Opening an untrusted file with FFmpeg, and choosing its audio and video streams."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition

_OPTIONS = {
    # FFmpeg's other formats include playlists, which name further files and URLs to read.
    "format_whitelist": "aac,aiff,amr,asf,avi,flac,matroska,mov,mp3,mpegts,ogg,wav",
    "protocol_whitelist": "none",
    "fflags": "+genpts",
}


@contextmanager
def open_media(path: Path) -> Iterator[InputContainer]:
    """Open a file for demuxing. Raises `av.FFmpegError`."""
    # By descriptor, so that FFmpeg takes no hint from the file's name.
    with (
        path.open("rb") as named,
        os.fdopen(named.fileno(), "rb", closefd=False) as file,
        av.open(file, "r", container_options=_OPTIONS, metadata_errors="ignore") as container,
    ):
        yield container


def demuxer_name(container: InputContainer) -> str:
    return container.format.name.partition(",")[0]


def audio_stream(container: InputContainer) -> av.AudioStream | None:
    """Return the stream that a player would choose, preferring one that can be decoded."""
    return min(
        container.streams.audio,
        key=lambda each: (not each.codec_context, Disposition.default not in each.disposition),
        default=None,
    )


def video_stream(container: InputContainer) -> av.VideoStream | None:
    """Return the first video stream that is not cover art."""
    streams = container.streams.video
    return next((s for s in streams if Disposition.attached_pic not in s.disposition), None)
