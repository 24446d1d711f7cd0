"""What every experiment has: so many trials, each of which can be played by itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from itertools import pairwise, starmap
from typing import Any, ClassVar

from games.engine.bots.players import Bot, SearchBot
from games.engine.core.chance import Generator, stream
from games.engine.core.events import Move
from games.engine.core.view import View
from games.engine.record import SEED_LIMIT
from games.lab.trials.sums import Sums
from games.lab.trials.version import engine_version

#: It is called often while trials are played, and may raise to stop them.
Pulse = Callable[[], object]

CHUNK_WORK = 400_000
MOST_CHUNKS = 200


@dataclass(frozen=True)
class Terms:
    """`count` is the number of trials. With no `simulations`, the bots play at random."""

    players: int
    count: int
    seed: int
    simulations: int = 0

    @property
    def bots(self) -> str:
        return "search" if self.simulations else "random"

    def trial_seed(self, number: int, purpose: str = "trial") -> int:
        chance = stream(self.seed, purpose, number)
        return (int(chance.word()) << 32 | int(chance.word())) % SEED_LIMIT

    def bot(self, pulse: Pulse) -> Bot | None:
        search = SearchBot(self.simulations, in_playouts=True)

        def move(view: View, chance: Generator) -> Move:
            pulse()
            return search(view, chance)

        return move if self.simulations else None


class Plan(ABC):
    kind: ClassVar[str]
    terms: Terms

    @abstractmethod
    def particulars(self) -> dict[str, Any]: ...

    @abstractmethod
    def trial_work(self) -> int:
        """About what a trial costs, in moves."""

    @property
    @abstractmethod
    def move_work(self) -> int:
        """About what one of its moves costs, in cards played to a trick."""

    @abstractmethod
    def play_trial(self, number: int, sums: Sums, bot: Bot | None) -> None: ...

    def as_json(self) -> dict[str, Any]:
        return {**self.particulars(), **asdict(self.terms), "engine_version": engine_version()}

    def play(self, trials: range, pulse: Pulse = lambda: None) -> Sums:
        sums: Sums = {}
        bot = self.terms.bot(pulse)
        for number in trials:
            pulse()
            self.play_trial(number, sums, bot)
        return sums

    def chunks(self) -> Iterator[range]:
        """They shrink towards the end, so that no worker waits long for another's last."""
        count = self.terms.count
        number = min(count, MOST_CHUNKS, 1 + count * self.trial_work() // CHUNK_WORK)
        edges = {count - count * left**2 // number**2 for left in range(number + 1)}
        return starmap(range, pairwise(sorted(edges)))


def terms_in(plan: dict[str, Any]) -> Terms:
    return Terms(plan["players"], plan["count"], plan["seed"], plan["simulations"])
