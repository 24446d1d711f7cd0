"""Base classes for the audio and video tracks of a copy."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

import av
from av.filter import Graph
from av.stream import Stream

from sources.media.formats import CopyError

FrameT = TypeVar("FrameT", av.AudioFrame, av.VideoFrame)
#: Decoders pass over damage. With more than this share of packets lost, a copy would mislead.
_MAX_LOST_SHARE = 0.1


class Track(ABC):
    """One stream of a copy, made from the packets of its `source`."""

    source: Stream
    #: Whether the requested span has been read to its end.
    is_done = False
    has_content = False

    @abstractmethod
    def write(self, packet: "av.Packet[Stream]") -> None: ...

    @abstractmethod
    def finish(self) -> None: ...


class EncodedTrack(Track, Generic[FrameT]):
    """A track that is decoded, filtered and re-encoded, so that only its frames reach the copy.

    `start` and `length` select the span of the source, in seconds.
    """

    name: str
    source: av.AudioStream | av.VideoStream

    def __init__(self, source: av.AudioStream | av.VideoStream, start: float, length: float):
        if source.codec_context is None:
            raise CopyError(f"Its {self.name} is in a coding that Vaza cannot read.")
        self.source, self.start, self.length = source, start, length
        self._graph: Graph | None = None
        self._frame_format: object = None
        self._packets = self._lost = 0

    @abstractmethod
    def decode(self, packet: "av.Packet[Stream] | None") -> Iterator[FrameT]:
        """Yield the frames within the span, timed from the start of the copy."""

    @abstractmethod
    def frame_format(self, frame: FrameT) -> object:
        """Return the frame's rate or size. If it changes midway, the filter graph is rebuilt."""

    @abstractmethod
    def filters_for(self, frame: FrameT) -> Graph: ...

    @abstractmethod
    def encode(self, frame: FrameT | None) -> None: ...

    def write(self, packet: "av.Packet[Stream] | None") -> None:
        self._packets += 1
        try:
            frames = list(self.decode(packet))
        except av.MemoryError:
            raise
        except av.FFmpegError:
            self._lost += 1
            return
        for frame in frames:
            if (frame_format := self.frame_format(frame)) != self._frame_format:
                self._filter(None)
                self._graph, self._frame_format = self.filters_for(frame), frame_format
            self._filter(frame)

    def finish(self) -> None:
        self.write(None)
        self._filter(None)
        self.encode(None)
        # Decoding that starts midway loses a packet or two.
        if self._lost > max(self._packets * _MAX_LOST_SHARE, 2):
            raise CopyError(f"Much of its {self.name} is damaged.")

    def _filter(self, frame: FrameT | None) -> None:
        if self._graph is None:
            return
        try:
            self._graph.push(frame)
            while True:
                self.encode(self._graph.pull())  # type: ignore[arg-type]
                self.has_content = True
        except (av.BlockingIOError, av.EOFError):
            return
