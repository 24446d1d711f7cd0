"""Who repeats whom: the works that a source draws on, and those that draw on it."""

from dataclasses import dataclass

from django.db.models import Count, F

from sources.models import Passage, Source

#: The grid of the diagram.
COLUMN, ROW = 240, 96
BOX_HEIGHT = 40


@dataclass(frozen=True)
class Node:
    source: Source
    x: int
    y: int


@dataclass(frozen=True)
class Repetition:
    earlier: Node
    later: Node
    passages: int

    @property
    def curve(self) -> str:
        """The SVG path of its arrow, which swings aside if it has to pass a row."""
        start, end = self.earlier.y + BOX_HEIGHT, self.later.y
        aside = COLUMN if abs(self.later.y - self.earlier.y) != ROW else 0
        bend = f"{(self.earlier.x + self.later.x) // 2 + aside} {(start + end) // 2}"
        return f"M{self.earlier.x} {start}Q{bend} {self.later.x} {end}"


class Lineage:
    """A diagram of a source's lineage, with earlier works above later ones."""

    def __init__(self, source: Source) -> None:
        repeating = Passage.objects.public().filter(Passage.public_filter("repeats__"))
        pairs = repeating.exclude(repeats__source=F("source")).values_list(
            "repeats__source", "source"
        )
        counts = {(a, b): n for a, b, n in pairs.annotate(Count("pk")).order_by("source")}
        family = _reached(source.pk, list(counts)) | _reached(
            source.pk, [(b, a) for a, b in counts]
        )
        counts = {pair: n for pair, n in counts.items() if set(pair) <= family}
        depths = dict.fromkeys(family, 0)
        # Two works may repeat each other, so the passes are counted.
        for _ in family:
            for earlier, later in counts:
                depths[later] = min(max(depths[later], depths[earlier] + 1), len(family) - 1)
        works = list(Source.objects.public().filter(pk__in=family))
        rows = [[w for w in works if depths[w.pk] == d] for d in sorted(set(depths.values()))]
        self.width = COLUMN * (max(map(len, rows)) + 1)
        self.height = ROW * (len(rows) - 1) + BOX_HEIGHT + 4
        nodes = {
            work.pk: Node(
                work, (self.width + COLUMN * (2 * at + 1 - len(row))) // 2, ROW * down + 2
            )
            for down, row in enumerate(rows)
            for at, work in enumerate(row)
        }
        self.nodes = list(nodes.values())
        found = [Repetition(nodes[a], nodes[b], number) for (a, b), number in counts.items()]
        self.repetitions = sorted(found, key=lambda each: (each.earlier.y, each.later.y))


def _reached(start: int, steps: list[tuple[int, int]]) -> set[int]:
    reached = {start}
    while more := {end for begin, end in steps if begin in reached} - reached:
        reached |= more
    return reached
