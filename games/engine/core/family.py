"""What a family of games must provide."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from games.engine.core.assembly import Assembly
from games.engine.core.cards import Card
from games.engine.core.errors import InvalidCardsError, InvalidRecordError
from games.engine.core.events import Event, Move
from games.engine.core.notation import check_drawn_from, counted, read_cards
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.question import Question
from games.engine.core.start import Start
from games.engine.core.state import State

AssemblyT = TypeVar("AssemblyT", bound=Assembly)


@dataclass(frozen=True)
class Evaluation:
    """What some cards are worth, and the questions that decide it."""

    label: str
    measures: dict[str, int | bool]
    rules: list[str]


class Family(ABC, Generic[AssemblyT]):
    """`questions` are in the order of a deal, and each condition reads only earlier ones."""

    name: ClassVar[str]
    title: ClassVar[str]
    questions: ClassVar[tuple[Question, ...]]
    #: How its moves are written, for an error message.
    move_forms: ClassVar[str]

    @abstractmethod
    def assemble(self, answers: Answers) -> AssemblyT:
        """Raises `ImpossibleRulesError` for answers that cannot hold together."""

    @abstractmethod
    def new_state(self, assembly: AssemblyT, seed: int) -> State:
        """A match before its first deal."""

    def placed(self, start: Start, assembly: AssemblyT) -> Start:
        """A checked start, with any turned card put in the hand or the stock where it belongs."""
        if start.turned is not None:
            raise InvalidRecordError("start.turned has no use here: this game turns up no card.")
        return start

    @abstractmethod
    def read_move(self, text: str, assembly: AssemblyT | None) -> Move | None:
        """The move that these words name, legal or not. With no assembly, only the form counts."""

    @abstractmethod
    def move_text(self, move: Move, assembly: AssemblyT) -> str: ...

    @abstractmethod
    def narrate(self, event: Event, assembly: AssemblyT) -> str:
        """An event of the family's phases in words, or `""` for one of the match's own."""

    def amount(self, number: int, assembly: AssemblyT) -> str:
        """A score or a payment in words."""
        return counted(number, "point")

    def values_hands(self, assembly: AssemblyT) -> bool:
        return True

    @abstractmethod
    def evaluate(self, codes: object, assembly: AssemblyT) -> Evaluation: ...


def read_hand(codes: object, assembly: Assembly, size: int | range, rule: str) -> Sequence[Card]:
    """Cards to evaluate. `rule` is the question that says how many they must be."""
    cards = read_cards(codes, "cards")
    sizes = range(size, size + 1) if isinstance(size, int) else size
    if len(cards) not in sizes:
        wanted = f"exactly {sizes[0]}" if len(sizes) == 1 else f"{sizes[0]} to {sizes[-1]}"
        raise InvalidCardsError(f"Give {wanted} cards, not {len(cards)}.", [rule])
    check_drawn_from(assembly.dealing.pack, cards, assembly.dealing.copies)
    return cards
