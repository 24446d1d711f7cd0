"""Finding a run of words by its hash, which can be done only by trying every run."""

from collections.abc import Iterator, Sequence, Set
from hashlib import sha256

#: How many words to either side of a hint are tried before the whole text is.
NEAR = 1000
_BYTES = 6


class Digests:
    """Hashes of runs of words. `run` is the folded words joined, and `offsets` their boundaries."""

    def __init__(self, run: bytes, offsets: Sequence[int]) -> None:
        self._run, self._offsets = run, offsets
        self._scanned: dict[tuple[int, str], list[int]] = {}

    def of(self, start: int, end: int) -> str:
        return sha256(self._run[self._offsets[start] : self._offsets[end]]).digest()[:_BYTES].hex()

    def nearest(self, digest: str, length: int, hint: int, others: Set[str]) -> int | None:
        """The first word of the run with this digest that is nearest to the hint.

        A scan of the whole text also records the `others` of that length, so that it is done only
        once.
        """
        if (length, digest) not in self._scanned:
            for start in _outward(hint, len(self._offsets) - 1 - length):
                if self.of(start, start + length) == digest:
                    return start
            self._scan(length, {digest, *others})
        starts = self._scanned[length, digest]
        return min(starts, key=lambda start: (abs(start - hint), -start), default=None)

    def _scan(self, length: int, digests: Set[str]) -> None:
        found: dict[bytes, list[int]] = {bytes.fromhex(digest): [] for digest in digests}
        run, offsets = self._run, self._offsets
        for start, (left, right) in enumerate(zip(offsets, offsets[length:], strict=False)):
            if (digest := sha256(run[left:right]).digest()[:_BYTES]) in found:
                found[digest].append(start)
        self._scanned |= {(length, digest.hex()): starts for digest, starts in found.items()}


def _outward(middle: int, last: int) -> Iterator[int]:
    """Yield the indexes from 0 to `last` that are near `middle`, the nearest first."""
    middle = max(0, min(middle, last))
    for distance in range(min(last, NEAR) + 1):
        if middle + distance <= last:
            yield middle + distance
        if distance and middle - distance >= 0:
            yield middle - distance
