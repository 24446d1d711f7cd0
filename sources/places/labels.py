"""Setting labels beside their points so that none covers another."""

from collections.abc import Iterator
from dataclasses import dataclass

LINE_HEIGHT = 15
#: A generous mean for the type of a map, which the server cannot measure.
LETTER_WIDTH = 7
_DIRECTIONS = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, 1), (1, 1), (-1, -1))
NEAR = 9

Point = tuple[float, float]


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


@dataclass(frozen=True)
class Label:
    """A label's position. `tie` is the end of its leader line, if it stands far from its point."""

    box: Box
    align: str
    tie: Point | None

    @property
    def x(self) -> int:
        left, right = self.box.left, self.box.right
        return round({"start": left, "end": right}.get(self.align, (left + right) / 2))

    @property
    def y(self) -> int:
        return round(self.box.top - 3)


def set_labels(
    points: list[Point], texts: list[list[str]], frame: Box, farthest: int
) -> list[Label | None]:
    """Place a label by each point, earlier ones first. One with no room or text is `None`."""
    taken = [Box(x - 5, y - 5, x + 5, y + 5) for x, y in points]
    labels = []
    for point, lines in zip(points, texts, strict=True):
        free = (
            label
            for label in (_places(point, lines, farthest) if lines else ())
            if frame.holds(label.box) and not any(label.box.meets(box) for box in taken)
        )
        labels.append(label := next(free, None))
        taken += [label.box] if label else []
    return labels


def _places(point: Point, lines: list[str], farthest: int) -> Iterator[Label]:
    width, height = LETTER_WIDTH * max(map(len, lines)), LINE_HEIGHT * len(lines)
    for distance in range(NEAR, farthest + 1, 14):
        for across, down in _DIRECTIONS:
            x, y = point[0] + across * distance, point[1] + down * distance
            left, top = x + (across - 1) * width / 2, y + (down - 1) * height / 2
            yield Label(
                Box(left, top, left + width, top + height),
                ("middle", "start", "end")[across],
                (round(x), round(y)) if distance > NEAR else None,
            )
