"""The inputs and results of a check."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

from games.engine.record import GameRecord
from games.models import Claim, Variant
from games.rules.rulebook import Rulebook

MAX_READINGS = 24
#: Claims that are played together, in place of the adopted ones on their parameters.
Reading = tuple[Claim, ...]


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    reading: Reading = ()


@dataclass(frozen=True)
class Finding:
    """A check's result. `grounds` are the parameters it rests on, and `game` is a deal that shows
    it.
    """

    answer: str
    reasoning: list[str]
    figures: dict[str, int]
    headings: tuple[str, ...]
    rows: list[Row]
    grounds: tuple[str, ...]
    game: GameRecord | None = None


class Subject(Rulebook):
    """The rulebook of the variant being checked, with its rival readings. Prefetch its claims."""

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant, variant.claims.all())

    def readings(self, *parameters: str) -> Iterator[Reading]:
        """Each way to choose a playable claim on every one of these, the adopted way first."""
        playable = [claim for claim in self.variant.claims.all() if claim.is_executable]
        choices = ([c for c in playable if c.parameter.slug == name] for name in parameters)
        return islice(product(*choices), MAX_READINGS)

    def under(self, reading: Reading) -> Any:
        """The engine's `Rules` under a reading."""
        return self.rules({claim.parameter.slug: claim.value for claim in reading})


@dataclass(frozen=True)
class Check:
    """A question about the variant with this key, whose claims on `parameters` link to it."""

    name: str
    question: str
    variant: str
    family: str
    parameters: tuple[str, ...]
    find: Callable[[Subject], Finding]
