"""Parsing and formatting times and spans in a recording."""

import re
from dataclasses import dataclass

#: Minutes and seconds, perhaps with hours before and a fraction after.
CLOCK = r"(?:[0-9]{1,3}:[0-5]?[0-9]|[0-9]{1,4}):[0-5][0-9](?:[.,][0-9]{1,3})?"
#: An upper bound on the length of any recording, in seconds.
MAX_SECONDS = 10_000_000
#: The latest time that `CLOCK` can write.
MAX_MILLISECONDS = 1000 * 3_600_000 - 1


def seconds_in(clock: str) -> float | None:
    """Parse a time such as 1:23, or return `None`. A bare 1.23 is rejected as ambiguous."""
    return seconds_of(clock) if re.fullmatch(CLOCK, clock) else None


def seconds_of(clock: str) -> float:
    """Convert a time that is known to be well formed."""
    parts = reversed(clock.replace(",", ".").split(":"))
    return round(sum(float(part) * 60.0**power for power, part in enumerate(parts)), 3)


def full_clock(seconds: float) -> str:
    """Format a time for WebVTT, as in 00:01:23.500."""
    minutes, thousandths = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{thousandths / 1000:06.3f}"


def clock(seconds: float) -> str:
    """Format a time as briefly as possible, as in 1:23.5."""
    return re.sub(r"^0(?:0:0?)?|\.?0+$(?<=\....)", "", full_clock(seconds))


@dataclass(frozen=True, order=True)
class Span:
    start: float
    end: float

    def __str__(self) -> str:
        return f"{clock(self.start)}–{clock(self.end)}"

    @classmethod
    def read(cls, fragment: str) -> "Span | None":
        number = r"([0-9]{1,7}(?:\.[0-9]{1,3})?)"
        given = re.fullmatch(f"{number},{number}", fragment)
        return cls(float(given[1]), float(given[2])) if given else None

    @property
    def fragment(self) -> str:
        """The value of `#t=` in a media URL (W3C Media Fragments)."""
        return ",".join(f"{time:.3f}".rstrip("0").rstrip(".") for time in (self.start, self.end))

    @property
    def opening(self) -> str:
        return clock(int(self.start))

    def shared_with(self, other: "Span") -> float:
        """Return the overlap in seconds, which is negative if the spans are apart."""
        return min(self.end, other.end) - max(self.start, other.start)
