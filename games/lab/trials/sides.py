"""One set of rules at a table of bots, and what comes of a deal or a match played by it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from games.engine.bots.players import Bot
from games.engine.bots.trial import Course, follows, play_out
from games.engine.core.adoption import changed_answers
from games.engine.core.chance import shuffled
from games.engine.core.errors import EngineError, IncompleteRulesError
from games.engine.core.notation import in_words
from games.engine.core.questions.values import Row, Value
from games.engine.core.start import Start
from games.engine.core.state import State
from games.engine.formats.upgrade import converted_answers
from games.engine.record import FORMAT, MOST_MOVES, answers_of
from games.engine.registry import engine_named

#: Shuffling, dealing and settling cost about as much as so many moves.
DEAL_WORK = 25
_PILOT_MATCHES = 5
_PILOT_MOVES = 500


@dataclass(frozen=True)
class Outcome:
    """`gains` are the scores at its end, signed so that more is better."""

    course: Course
    deals: list[list[int]]
    gains: list[int]

    @property
    def result(self) -> tuple[object, ...]:
        return self.deals, self.gains

    @property
    def on_top(self) -> list[bool]:
        """Partners are on top together. Nobody is, in a draw."""
        best, worst = max(self.gains), min(self.gains)
        return [gain == best != worst for gain in self.gains]


def answers_in(side: Mapping[str, Any]) -> dict[str, Any]:
    """A stored side's answers as they are asked now. One with no `format` is of format 1."""
    engine = engine_named(side["engine"])
    return engine.overridden({}, answers_of(engine.name, side.get("format", 1), side["rules"]))


class Side:
    """Raises `EngineError` if the values make no game for so many players."""

    def __init__(self, engine: str, values: Mapping[str, object], players: int) -> None:
        self.engine = engine_named(engine)
        self.values = self.engine.read_values(values)
        self.rules = self.engine.rules(self.values)
        self.players = players
        self.assembly = self.rules.seated(players)

    def as_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "engine": self.engine.name, "rules": self.values}

    @classmethod
    def from_json(cls, data: Mapping[str, Any], players: int) -> Self:
        return cls(data["engine"], answers_in(data), players)

    def but(
        self, rule: str, value: object, packs: Mapping[str, Row | None] | None = None
    ) -> "Side":
        """With one answer or one row changed. `packs` has the cards of any pack that is named."""
        changes = converted_answers(self.engine.name, {rule: value})
        values = changed_answers(self.engine, self.values, changes, (packs or {}).get)
        try:
            return Side(self.engine.name, values, self.players)
        except IncompleteRulesError as error:
            detail = f"With {rule} changed, these rules lack an answer to {in_words(error.rules)}."
            raise IncompleteRulesError(detail, error.rules) from None

    def answer(self, rule: str) -> Value | None:
        """To a parameter, or `None` for a row that its table lacks."""
        return (self.engine.by_rule(self.values) | self.values).get(rule)

    @property
    def hands(self) -> int:
        return self.assembly.dealing.hands

    def play(self, seed: int, turn: int, whole_match: bool, bot: Bot | None) -> Outcome:
        state = self._begin(seed, turn)
        course = play_out(state, whole_match, MOST_MOVES, bot)
        if course is None:
            raise EngineError(
                f"By these rules a {'match' if whole_match else 'deal'} ran past "
                f"{MOST_MOVES:,} moves, which is the limit."
            )
        return self._outcome(state, course)

    def parts_from(self, other: Outcome, seed: int, turn: int, whole_match: bool) -> bool:
        """Whether these rules, given the other's moves, offer different ones or score otherwise."""
        state = self._begin(seed, turn)
        if not follows(state, other.course, whole_match):
            return True
        return self._outcome(state, other.course).result != other.result

    def work(self, whole_match: bool, simulations: int) -> int:
        """About what one deal or match costs, in moves. It is the same on any machine."""
        moves, deals, plays = self._match_pilot if whole_match else self._deal_pilot
        searching = moves * simulations * (moves / deals + DEAL_WORK) / 2
        return round((moves + deals * DEAL_WORK + searching) / plays)

    @cached_property
    def _deal_pilot(self) -> tuple[int, int, int]:
        return self._pilot(whole_match=False)

    @cached_property
    def _match_pilot(self) -> tuple[int, int, int]:
        return self._pilot(whole_match=True)

    def _pilot(self, whole_match: bool) -> tuple[int, int, int]:
        moves = deals = plays = 0
        while plays < _PILOT_MATCHES and moves < _PILOT_MOVES:
            outcome = self.play(plays, 0, whole_match, None)
            moves += len(outcome.course.moves)
            deals += len(outcome.deals)
            plays += 1
        return moves, deals, plays

    def _begin(self, seed: int, turn: int) -> State:
        """The hands are given out singly whatever the rules' packets, and moved `turn` seats on."""
        dealt, number = self.assembly.dealing, self.hands
        cards = shuffled(dealt.pack, seed, 0, dealt.copies)[: number * dealt.hand_size]
        hands = [tuple(cards[(seat - turn) % number :: number]) for seat in range(number)]
        start = Start((None, *hands) if number < self.players else tuple(hands))
        return self.engine.begin(self.assembly, seed, start, None)

    def _outcome(self, state: State, course: Course) -> Outcome:
        sign = -1 if self.assembly.match.lowest_wins else 1
        return Outcome(course, state.deals, [sign * score for score in state.scores])
