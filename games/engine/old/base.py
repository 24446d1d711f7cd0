"""The face that an engine shows to the archive: rules in, matches and words out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from games.engine.core.cards import Card, Cards
from games.engine.core.errors import EngineError, InvalidCardsError
from games.engine.core.notation import check_drawn_from, read_cards
from games.engine.core.questions.values import Value
from games.engine.old.parameters import Declared, as_fields, read_all
from games.engine.old.start import Start
from games.engine.old.state import Event, Move, State

RulesT = TypeVar("RulesT")


@dataclass(frozen=True)
class Evaluation:
    """What some cards are worth, and the parameters that decide it."""

    label: str
    measures: dict[str, int | bool]
    rules: list[str]


class Engine(ABC, Generic[RulesT]):
    """`moves` has the words for every move. One with too many to list reads and writes its own."""

    name: str
    title: str
    parameters: tuple[Declared, ...]
    rules_type: Callable[..., RulesT]
    seating_rules: tuple[str, ...]
    usual_players: int
    move_forms: str
    moves: Mapping[str, Move] = {}
    dealer_sits_out = False
    lowest_wins = False

    def declared(self, name: str) -> Declared | None:
        return self._declared.get(name)

    @cached_property
    def _declared(self) -> dict[str, Declared]:
        return {each.name: each for each in self.parameters}

    def plays(self, name: str, value: object) -> bool:
        declared = self._declared.get(name)
        return declared is not None and value is not None and declared.plays(value)

    def read_values(self, given: Mapping[str, object]) -> dict[str, Value]:
        return read_all(self.parameters, given)

    def rules(self, given: Mapping[str, object]) -> RulesT:
        """Build `Rules` from a value for every parameter. There are no defaults."""
        return self.rules_type(**as_fields(self.parameters, self.read_values(given)))

    def players_by_default(self, rules: RulesT) -> int:
        return min(self.seats(rules), key=lambda players: abs(players - self.usual_players))

    def read_hand(
        self, codes: object, pack: Cards, size: int | range, rule: str, copies: int = 1
    ) -> Sequence[Card]:
        cards = read_cards(codes, "cards")
        sizes = range(size, size + 1) if isinstance(size, int) else size
        if len(cards) not in sizes:
            wanted = f"exactly {sizes[0]}" if len(sizes) == 1 else f"{sizes[0]} to {sizes[-1]}"
            raise InvalidCardsError(f"Give {wanted} cards, not {len(cards)}.", [rule])
        check_drawn_from(pack, cards, copies)
        return cards

    def read_move(self, text: str) -> Move | None:
        """The move that these words name, legal or not, or `None` if they name none."""
        return self.moves.get(text)

    def move_text(self, move: Move) -> str:
        return self._move_texts[move]

    @cached_property
    def _move_texts(self) -> dict[Move, str]:
        return {move: text for text, move in self.moves.items()}

    @property
    def values_hands(self) -> bool:
        return type(self).evaluate is not Engine.evaluate

    def evaluate(self, rules: RulesT, codes: object) -> Evaluation:
        raise EngineError(
            f"{self.title} counts tricks, and gives cards no value of their own to evaluate."
        )

    def seats(self, rules: RulesT) -> range:
        """The numbers of players that these rules allow."""
        return range(self.usual_players, self.usual_players + 1)

    @abstractmethod
    def begin(
        self, rules: RulesT, players: int, seed: int, start: Start, log: list[Event] | None
    ) -> State:
        """A match with its first deal made. Events are appended to `log`, if there is one."""

    @abstractmethod
    def narrate(self, event: Event, rules: RulesT) -> str: ...
