"""Writing an access copy or clip with one audio track, one video track and no metadata."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import av
from av.container import InputContainer, OutputContainer
from av.stream import Stream

from sources.media.formats import CopyError
from sources.media.recordings.audio import EncodedAudio
from sources.media.recordings.demuxing import audio_stream, demuxer_name, open_media, video_stream
from sources.media.recordings.tracks import Track
from sources.media.recordings.video import (
    CopiedVideo,
    EncodedVideo,
    NotCopyableError,
    is_playable,
)
from sources.media.times import MAX_SECONDS, Span


@dataclass(frozen=True)
class Recipe:
    muxer: str
    audio: str
    video: str = ""
    options: dict[str, str] = field(default_factory=dict)


RECIPES = {
    "audio/wav": Recipe("wav", "pcm", options={"rf64": "auto"}),
    "audio/flac": Recipe("flac", "flac"),
    "audio/mpeg": Recipe("mp3", "libmp3lame", options={"id3v2_version": "0"}),
    "audio/ogg": Recipe("ogg", "libopus"),
    "audio/webm": Recipe("webm", "libopus"),
    "audio/mp4": Recipe("mp4", "aac", options={"movflags": "+faststart"}),
    "video/mp4": Recipe("mp4", "aac", "libx264", {"movflags": "+faststart"}),
    "video/webm": Recipe("webm", "libopus", "libvpx-vp9"),
}
#: These formats can be concatenated, so timestamps can jump and seeking is unreliable.
_UNINDEXED = ("mpegts", "ogg")
_MAX_JUMP = 10
#: How many seconds before a clip decoding begins, after a seek and without one.
_LEAD, _LEAD_TO_A_KEYFRAME = 2, 20


def write(
    original: Path, target: Path, media_type: str, span: Span | None, check: Callable[[], None]
) -> None:
    """Write the copy, calling `check` for each packet. Raises `CopyError` or `OSError`."""
    recipe = RECIPES[media_type]
    try:
        if span is None and recipe.video:
            with suppress(NotCopyableError, av.InvalidDataError, av.ArgumentError):
                return _write(original, target, recipe, span, check, may_copy=True)
        return _write(original, target, recipe, span, check, may_copy=False)
    except (MemoryError, OSError) as error:
        # PyAV's own exceptions lose their meaning in a process that has not imported it.
        raise MemoryError if isinstance(error, MemoryError) else OSError(*error.args[:2]) from None
    except av.FFmpegError as error:
        raise CopyError(f"It cannot be decoded ({error.strerror}).") from None


def _write(
    original: Path,
    target: Path,
    recipe: Recipe,
    span: Span | None,
    check: Callable[[], None],
    may_copy: bool,
) -> None:
    options = {"fflags": "+bitexact", **recipe.options}
    with (
        open_media(original) as container,
        av.open(str(target), "w", recipe.muxer, container_options=options) as output,
    ):
        start = (container.start_time or 0) / av.time_base + (span.start if span else 0)
        length = span.end - span.start if span else MAX_SECONDS
        tracks: list[Track] = []
        if recipe.video and (video := video_stream(container)):
            tracks.append(_video_track(original, video, output, recipe, start, length, may_copy))
        if audio := audio_stream(container):
            tracks.append(EncodedAudio(audio, output, recipe.audio, start, length))
        if not tracks:
            raise CopyError("It has no sound.")
        by_index = {track.source.index: track for track in tracks}
        for packet in _packets(container, [track.source for track in tracks], span, start):
            check()
            if not (track := by_index[packet.stream.index]).is_done:
                track.write(packet)
            if all(track.is_done for track in tracks):
                break
        for track in tracks:
            track.finish()
        if not any(track.has_content for track in tracks):
            raise CopyError(
                "The recording has nothing in this span." if span else "None of it can be decoded."
            )


def _video_track(
    original: Path,
    source: av.VideoStream,
    output: OutputContainer,
    recipe: Recipe,
    start: float,
    length: float,
    may_copy: bool,
) -> Track:
    first = _first_frame(original, source.index)
    is_well_timed = source.container.format.name.startswith(("mov", "matroska"))
    if may_copy and is_well_timed and is_playable(first, source, recipe.video):
        return CopiedVideo(source, output, start)
    if may_copy:
        raise NotCopyableError
    return EncodedVideo(source, first, output, recipe.video, start, length)


def _first_frame(original: Path, index: int) -> av.VideoFrame:
    """Only a decoded frame tells the rotation, and whether the picture is interlaced."""
    with open_media(original) as container:
        for packet in container.demux(container.streams[index]):
            with suppress(av.InvalidDataError):
                for frame in packet.decode():
                    assert isinstance(frame, av.VideoFrame)
                    return frame
    raise CopyError("Its picture is damaged, or in a coding that Vaza cannot read.")


def _packets(
    container: InputContainer, streams: list[Stream], span: Span | None, start: float
) -> Iterator["av.Packet[Stream]"]:
    """Yield packets from a little before `start`, so that decoding can begin at a keyframe."""
    if demuxer_name(container) in _UNINDEXED:
        lead = _LEAD_TO_A_KEYFRAME if streams[0].type == "video" else _LEAD
        for time, packet in _with_continuous_times(container, streams):
            if time >= start - lead:
                yield packet
        return
    # In a WAV, FFmpeg seeks by the stated bit rate, which is exact only for plain samples.
    is_exact = demuxer_name(container) != "wav" or streams[0].codec_context.name.startswith("pcm")
    if span and span.start > _LEAD and is_exact:
        # Where a seek fails, reading goes on from the beginning.
        with suppress(av.FFmpegError):
            container.seek(round((start - _LEAD) / (streams[0].time_base or 1)), stream=streams[0])
    yield from (packet for packet in container.demux(streams) if packet.size)


def _with_continuous_times(
    container: InputContainer, streams: list[Stream]
) -> Iterator[tuple[float, "av.Packet[Stream]"]]:
    """Yield each packet with its time, removing jumps in the timestamps."""
    shift, time = 0.0, (container.start_time or 0) / av.time_base
    due: dict[int, float] = {}
    for packet in container.demux(streams):
        if packet.size and packet.dts is not None:
            stated, index = float(packet.dts * packet.time_base), packet.stream.index
            jump = stated + shift - due.get(index, stated + shift)
            if not -0.5 < jump < _MAX_JUMP:
                shift -= jump
            time, ticks = stated + shift, round(shift / packet.time_base)
            due[index] = time + float((packet.duration or 0) * packet.time_base)
            packet.dts += ticks
            packet.pts = None if packet.pts is None else packet.pts + ticks
        if packet.size:
            yield time, packet
