"""What a check is given, and what it finds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

from games.engine.record import GameRecord
from games.models import Claim, Variant
from games.rules.rulebook import Rulebook

MOST_READINGS = 24
#: Claims that are played together, in place of the adopted ones on their parameters.
Reading = tuple[Claim, ...]


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    reading: Reading = ()


@dataclass(frozen=True)
class Finding:
    """`grounds` are the parameters that it rests on, and `game` is a deal that shows it."""

    answer: str
    reasoning: list[str]
    figures: dict[str, int]
    headings: tuple[str, ...]
    rows: list[Row]
    grounds: tuple[str, ...]
    game: GameRecord | None = None


class Subject(Rulebook):
    """A variant under its adopted claims and under their rivals. Its claims must be loaded."""

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant, variant.claims.all())

    def readings(self, *parameters: str) -> Iterator[Reading]:
        """Each way to choose a playable claim on every one of these, the adopted way first."""
        playable = [claim for claim in self.variant.claims.all() if claim.is_executable]
        choices = ([c for c in playable if c.parameter.slug == name] for name in parameters)
        return islice(product(*choices), MOST_READINGS)

    def under(self, reading: Reading) -> Any:
        return self.rules({claim.parameter.slug: claim.value for claim in reading})


@dataclass(frozen=True)
class Check:
    """`variant` is a key. That variant's claims on `parameters` link to the check."""

    name: str
    question: str
    variant: str
    engine: str
    parameters: tuple[str, ...]
    find: Callable[[Subject], Finding]
