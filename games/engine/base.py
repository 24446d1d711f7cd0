"""The face that an engine shows to the archive: rules in, matches and words out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.engine.cards import Card, Cards
from games.engine.errors import InvalidCardsError
from games.engine.notation import check_drawn_from, read_cards
from games.engine.parameters import Declared, as_fields, read_all
from games.engine.start import Start
from games.engine.state import Event, Move, State
from games.engine.values import Value

RulesT = TypeVar("RulesT")


@dataclass(frozen=True)
class Evaluation:
    """What some cards are worth, and the parameters that decide it."""

    label: str
    measures: dict[str, int | bool]
    rules: list[str]


class Engine(ABC, Generic[RulesT]):
    name: str
    title: str
    parameters: tuple[Declared, ...]
    rules_type: Callable[..., RulesT]
    seating_rules: tuple[str, ...]
    usual_players: int
    move_forms: str

    def declared(self, name: str) -> Declared | None:
        return next((each for each in self.parameters if each.name == name), None)

    def read_values(self, given: Mapping[str, object]) -> dict[str, Value]:
        return read_all(self.parameters, given)

    def rules(self, given: Mapping[str, object]) -> RulesT:
        """Build `Rules` from a value for every parameter. There are no defaults."""
        return self.rules_type(**as_fields(self.parameters, self.read_values(given)))

    def read_hand(self, codes: object, pack: Cards, size: int, rule: str) -> Sequence[Card]:
        cards = read_cards(codes, "cards")
        if len(cards) != size:
            raise InvalidCardsError(f"Give exactly {size} cards, not {len(cards)}.", [rule])
        check_drawn_from(pack, cards)
        return cards

    @abstractmethod
    def seats(self, rules: RulesT) -> range:
        """The numbers of players that these rules allow."""

    @abstractmethod
    def begin(
        self, rules: RulesT, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        """A match with its first deal made. Events are appended to `log`, if there is one."""

    @abstractmethod
    def read_move(self, text: str) -> Move | None:
        """The move that these words name, legal or not, or `None` if they name none."""

    @abstractmethod
    def move_text(self, move: Move) -> str: ...

    @abstractmethod
    def narrate(self, event: Event, rules: RulesT) -> str: ...

    @abstractmethod
    def evaluate(self, rules: RulesT, codes: object) -> Evaluation: ...
