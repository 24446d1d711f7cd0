"""Opening an untrusted file with FFmpeg, and choosing its sound and its picture."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition

_OPTIONS = {
    # FFmpeg's other formats include playlists, which name further files and addresses to read.
    "format_whitelist": "aac,aiff,amr,asf,avi,flac,matroska,mov,mp3,mpegts,ogg,wav",
    "protocol_whitelist": "none",
    "fflags": "+genpts",
}


@contextmanager
def open_media(path: Path) -> Iterator[InputContainer]:
    """Raises `av.FFmpegError`."""
    # By descriptor, so that FFmpeg takes no hint from the file's name.
    with (
        path.open("rb") as named,
        os.fdopen(named.fileno(), "rb", closefd=False) as file,
        av.open(file, "r", container_options=_OPTIONS, metadata_errors="ignore") as container,
    ):
        yield container


def demuxer_of(container: InputContainer) -> str:
    return container.format.name.partition(",")[0]


def sound_of(container: InputContainer) -> av.AudioStream | None:
    """The track that a player would choose, among those that can be decoded if there are any."""
    return min(
        container.streams.audio,
        key=lambda each: (not each.codec_context, Disposition.default not in each.disposition),
        default=None,
    )


def picture_of(container: InputContainer) -> av.VideoStream | None:
    """FFmpeg lists cover art among the video streams."""
    streams = container.streams.video
    return next((s for s in streams if Disposition.attached_pic not in s.disposition), None)
