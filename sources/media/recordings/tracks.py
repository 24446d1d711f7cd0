"""What the sound and the picture of a copy have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

import av
from av.filter import Graph
from av.stream import Stream

from sources.media.formats import CopyError

FrameT = TypeVar("FrameT", av.AudioFrame, av.VideoFrame)
#: Decoders pass over damage. With more than this share of packets lost, a copy would mislead.
_MOST_LOST = 0.1


class Track(ABC):
    """One stream of a copy, made from the packets of its `source`."""

    source: Stream
    #: Whether all that is wanted of the source has been read.
    is_done = False
    has_content = False

    @abstractmethod
    def write(self, packet: "av.Packet[Stream]") -> None: ...

    @abstractmethod
    def finish(self) -> None: ...


class EncodedTrack(Track, Generic[FrameT]):
    """It is decoded, filtered and encoded, so nothing of the source but its frames gets through.

    `start` and `length` are the seconds of the source to take.
    """

    name: str
    source: av.AudioStream | av.VideoStream

    def __init__(self, source: av.AudioStream | av.VideoStream, start: float, length: float):
        if source.codec_context is None:
            raise CopyError(f"Its {self.name} is in a coding that Vaza cannot read.")
        self.source, self.start, self.length = source, start, length
        self._graph: Graph | None = None
        self._shape: object = None
        self._packets = self._lost = 0

    @abstractmethod
    def decode(self, packet: "av.Packet[Stream] | None") -> Iterator[FrameT]:
        """The frames that are wanted, timed from the start of the copy."""

    @abstractmethod
    def shape_of(self, frame: FrameT) -> object:
        """A recording can change its rate or size midway, and then needs new filters."""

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
            if (shape := self.shape_of(frame)) != self._shape:
                self._filter(None)
                self._graph, self._shape = self.filters_for(frame), shape
            self._filter(frame)

    def finish(self) -> None:
        self.write(None)
        self._filter(None)
        self.encode(None)
        # Decoding that starts midway loses a packet or two.
        if self._lost > max(self._packets * _MOST_LOST, 2):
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
