"""What comes of replaying a witnessed deal."""

from dataclasses import dataclass, field


class DepartureError(Exception):
    """Something that the rules forbid, whatever the unseen cards were.

    `rules` are the parameters at fault, the chief first. It `may_be_slip` if a slip of the pen
    would explain it as well. `suggests` has values that what was seen points to.
    """

    def __init__(
        self,
        words: str,
        rules: list[str],
        seat: int | None = None,
        *,
        may_be_slip: bool = False,
        suggests: dict[str, object] | None = None,
    ) -> None:
        super().__init__(words)
        self.words, self.rules, self.seat = words, rules, seat
        self.may_be_slip = may_be_slip
        self.suggests = suggests or {}


class HaltError(Exception):
    """Why the replay cannot go on, though nothing is forbidden."""


@dataclass(frozen=True)
class Step:
    """A move that was replayed. Unless it is `checked`, an unseen card could forbid it."""

    move: str
    seat: int
    checked: bool
    told: list[str]


@dataclass
class Replay:
    """A `departure` or a `halt` is at the move after the last step, or at the deal if not `dealt`.

    `drew_unseen` says whether a card that nobody saw came from the stock. A departure is
    `by_hindsight` if only the later play shows it, and `in_part` if its hand had unseen cards.
    """

    dealt: bool = False
    opening: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    departure: DepartureError | None = None
    by_hindsight: bool = False
    in_part: bool = False
    halt: str = ""
    is_over: bool = False
    drew_unseen: bool = False
    to_move: int | None = None
    choices: list[str] = field(default_factory=list)
    choices_are_all: bool = True

    @property
    def checked(self) -> int:
        return sum(step.checked for step in self.steps)

    @property
    def unchecked(self) -> int:
        return len(self.steps) - self.checked

    @property
    def reach(self) -> int:
        """How much was let pass: the deal counts one, and so does each move."""
        return self.dealt + len(self.steps)
