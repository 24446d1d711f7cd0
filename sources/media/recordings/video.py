"""The video track of a copy: remuxed if browsers can play it, and otherwise re-encoded."""

import struct
from collections.abc import Iterator
from fractions import Fraction

import av
from av.bitstream import BitStreamFilterContext
from av.container import OutputContainer
from av.filter import Graph
from av.stream import Stream
from av.video.frame import PictureType

from sources.media.recordings.tracks import EncodedTrack, Track

#: Of H.264, only slices and parameter sets pass. Cameras put the date and place in its SEI units.
_ONLY_PICTURES = "filter_units=pass_types=1|5|7|8"
#: For each encoder, the source codecs that need no re-encoding.
_PLAYABLE = {"libx264": ("h264",), "libvpx-vp9": ("vp8", "vp9")}
_OPTIONS = {
    "libx264": {"preset": "veryfast", "crf": "21"},
    "libvpx-vp9": {"deadline": "realtime", "cpu-used": "6", "crf": "30", "b": "0"},
}
_MAX_SIDE = 1920
_TICK = Fraction(1, 90_000)
#: Each thread holds frames of its own, which count towards the cap on memory.
_THREADS = 4


class NotCopyableError(Exception):
    """The packets cannot be remuxed, so the video must be re-encoded."""


def is_playable(first: av.VideoFrame, source: av.VideoStream, encoder: str) -> bool:
    is_plain = first.format.name in ("yuv420p", "yuvj420p") and not first.interlaced_frame
    return is_plain and source.codec_context.name in _PLAYABLE[encoder]


class CopiedVideo(Track):
    def __init__(self, source: av.VideoStream, output: OutputContainer, start: float) -> None:
        self.source, self._output = source, output
        self._stream = output.add_stream_from_template(source, opaque=True)
        units = _ONLY_PICTURES if source.codec_context.name == "h264" else "null"
        self._filter = BitStreamFilterContext(units, source, self._stream)
        self._origin = round(start / (source.time_base or 1))

    def write(self, packet: "av.Packet[Stream]") -> None:
        # A phone trims a video by marking frames as not to be shown. They must not be served.
        if packet.is_discard or packet.pts is None:
            raise NotCopyableError
        time_base = packet.time_base
        for kept in self._filter.filter(packet):
            # A new packet has none of the old one's side data.
            bare: av.Packet[Stream] = av.Packet(bytes(kept))
            bare.stream, bare.time_base = self._stream, time_base
            bare.pts = None if kept.pts is None else kept.pts - self._origin
            bare.dts = None if kept.dts is None else kept.dts - self._origin
            bare.duration, bare.is_keyframe = kept.duration, kept.is_keyframe
            self._output.mux(bare)
            self.has_content = True

    def finish(self) -> None:
        pass


class EncodedVideo(EncodedTrack[av.VideoFrame]):
    name = "picture"
    source: av.VideoStream

    def __init__(
        self,
        source: av.VideoStream,
        first: av.VideoFrame,
        output: OutputContainer,
        encoder: str,
        start: float,
        length: float,
    ) -> None:
        super().__init__(source, start, length)
        source.thread_type, source.thread_count = "AUTO", _THREADS
        self._rate = source.guessed_rate or Fraction(25)
        self._output, self._stream = output, self._add_stream(output, encoder, first)
        self._filter_units = BitStreamFilterContext(
            _ONLY_PICTURES if encoder == "libx264" else "null", self._stream
        )
        # AVI has no presentation times, and FFmpeg's guesses put reordered frames out of order.
        self._goes_by_dts = source.container.format.name == "avi"
        self._time, self._last_tick = -start, -1

    def _add_stream(
        self, output: OutputContainer, encoder: str, first: av.VideoFrame
    ) -> av.VideoStream:
        stream = output.add_stream(encoder, self._rate, dict(_OPTIONS[encoder]), time_base=_TICK)
        assert isinstance(stream, av.VideoStream)
        size = first.width * (self.source.sample_aspect_ratio or 1), first.height
        scale = min(_MAX_SIDE / max(size), 1)
        stream.width, stream.height = (max(2 * round(side * scale / 2), 2) for side in size)
        stream.thread_type, stream.thread_count = "AUTO", _THREADS
        stream.color_primaries, stream.color_trc = first.color_primaries, first.color_trc
        if not first.format.is_rgb and first.colorspace:
            stream.colorspace = first.colorspace
        if rotation := first.side_data.get("DISPLAYMATRIX"):
            stream.set_display_matrix(struct.unpack("9i", bytes(rotation)))
        stream.codec_context.open()
        return stream

    def decode(self, packet: "av.Packet[Stream] | None") -> Iterator[av.VideoFrame]:
        for frame in self.source.codec_context.decode(packet):
            stamp = frame.dts if self._goes_by_dts else frame.pts
            if stamp is None:
                self._time += 1 / self._rate
            else:
                self._time = float(stamp * (self.source.time_base or 0)) - self.start
            tick = round(self._time / _TICK)
            if tick >= round(self.length / _TICK):
                self.is_done = True
            elif tick > self._last_tick:
                frame.time_base, frame.pts, self._last_tick = _TICK, tick, tick
                yield frame

    def frame_format(self, frame: av.VideoFrame) -> object:
        return frame.width, frame.height, frame.format.name

    def filters_for(self, frame: av.VideoFrame) -> Graph:
        graph, target = Graph(), self._stream
        graph.threads = _THREADS
        graph.link_nodes(
            graph.add_buffer(
                width=frame.width, height=frame.height, format=frame.format, time_base=_TICK
            ),
            graph.add("bwdif", "mode=send_frame:deint=interlaced"),
            graph.add("scale", f"{target.width}:{target.height}:out_range=tv"),
            graph.add("format", "yuv420p"),
            graph.add("setsar", "1"),
            graph.add("buffersink"),
        ).configure()
        return graph

    def encode(self, frame: av.VideoFrame | None) -> None:
        if frame is not None:
            frame.pict_type = PictureType.NONE
        for packet in self._stream.encode(frame):
            for kept in self._filter_units.filter(packet):
                kept.stream, kept.time_base = self._stream, _TICK
                kept.duration = round(1 / self._rate / _TICK)
                self._output.mux(kept)
