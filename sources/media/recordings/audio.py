"""The audio track of a copy. It is always re-encoded, since most codecs can carry tags in-band."""

from collections.abc import Iterator
from fractions import Fraction

import av
from av.container import OutputContainer
from av.filter import Graph
from av.stream import Stream

from sources.media.recordings.tracks import EncodedTrack

_BITS_PER_CHANNEL = 96_000
#: The PCM codec for each sample format deeper than 16 bits.
_DEEP_PCM = {"s32": "pcm_s24le", "flt": "pcm_f32le", "dbl": "pcm_f32le"}
_MAX_LOSSLESS_CHANNELS = 8


class EncodedAudio(EncodedTrack[av.AudioFrame]):
    name = "sound"
    source: av.AudioStream

    def __init__(
        self,
        source: av.AudioStream,
        output: OutputContainer,
        codec: str,
        start: float,
        length: float,
    ) -> None:
        super().__init__(source, start, length)
        if source.format is None or not source.rate or not source.channels:
            raise av.InvalidDataError(0, "The sound has no format")
        self._output, self._stream = output, _add_stream(output, codec, source)
        self._samples_written = 0
        self._next_time = 0.0

    def decode(self, packet: "av.Packet[Stream] | None") -> Iterator[av.AudioFrame]:
        for frame in self.source.codec_context.decode(packet):
            time = self._next_time
            if frame.pts is not None:
                time = float(frame.pts * (self.source.time_base or 0)) - self.start
            self._next_time = time + frame.samples / frame.rate
            if time >= self.length:
                self.is_done = True
            elif self._next_time > 0:
                frame.time_base, frame.pts = Fraction(1, frame.rate), round(time * frame.rate)
                yield frame

    def frame_format(self, frame: av.AudioFrame) -> object:
        return frame.rate, frame.format.name, frame.layout.name

    def filters_for(self, frame: av.AudioFrame) -> Graph:
        graph, target = Graph(), self._stream
        position = self._samples_written * frame.rate // target.rate
        graph.link_nodes(
            graph.add_abuffer(
                sample_rate=frame.rate,
                format=frame.format.name,
                layout=frame.layout.name,
                time_base=frame.time_base,
            ),
            graph.add("atrim", f"start_pts=0:end_pts={round(self.length * frame.rate)}"),
            # It fills gaps with silence, so that the audio stays in sync with the video.
            graph.add("aresample", f"{target.rate}:async=1:first_pts={position}"),
            graph.add("aformat", f"f={target.format.name}:r={target.rate}:cl={target.layout.name}"),
            graph.add("abuffersink"),
        ).configure()
        return graph

    def encode(self, frame: av.AudioFrame | None) -> None:
        if frame is not None:
            frame.time_base, frame.pts = Fraction(1, frame.rate), self._samples_written
            self._samples_written += frame.samples
        self._output.mux(self._stream.encode(frame))


def _add_stream(output: OutputContainer, codec: str, source: av.AudioStream) -> av.AudioStream:
    is_lossless = codec in ("pcm", "flac")
    samples = source.format.packed.name
    if codec == "pcm":
        codec = _DEEP_PCM.get(samples, "pcm_s16le")
    rates = av.Codec(codec, "w").audio_rates
    rate = source.rate if not rates or source.rate in rates else 48_000
    keeps_channels = is_lossless and source.channels <= _MAX_LOSSLESS_CHANNELS
    channels = source.channels if keeps_channels else min(source.channels, 2)
    stream = output.add_stream(codec, rate, layout=f"{channels}c")
    assert isinstance(stream, av.AudioStream)
    if codec == "flac":
        stream.format = "s32" if samples in _DEEP_PCM else "s16"
    if not is_lossless:
        stream.bit_rate = channels * min(_BITS_PER_CHANNEL, 4 * rate)
    if codec == "aac":
        stream.options = {"aac_coder": "fast"}
    return stream
