"""A game assembled from its answers, and the phases of which its deals are made."""

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from mypy_extensions import i64

from games.engine.core.chance import Generator
from games.engine.core.dealing import Dealing
from games.engine.core.events import Event, Move, Seat
from games.engine.core.match import MatchRules
from games.engine.core.questions.answers import Answers

if TYPE_CHECKING:
    from games.engine.core.state import State

StateT = TypeVar("StateT", bound="State")


class Phase(Generic[StateT]):
    """One part of a deal. It holds rules and nothing that changes, which is all in the state.

    A phase in which nobody moves needs only `begin`. `policy` and `options` are handed a full
    state, but read only what the seat to move can see.
    """

    def __init__(self, name: str) -> None:
        self.name = name

    def begin(self, state: StateT) -> bool:
        """Do what needs no move, and say whether a seat, now `to_move`, has one to make."""
        raise NotImplementedError

    def legal_moves(self, state: StateT) -> list[Move]:
        return []

    def refusal(self, state: StateT, move: Move) -> Event:
        """Why a move of this family, which is not among the legal ones, is forbidden."""
        raise NotImplementedError

    def apply(self, state: StateT, move: Move) -> bool:
        """Make a legal move, and say whether the phase goes on."""
        raise NotImplementedError

    def allows(self, state: StateT, move: Move) -> bool:
        return move in self.legal_moves(state)

    def random_move(self, state: StateT, chance: Generator) -> Move:
        """Any legal move. A phase may find it sooner, but must find the same one."""
        moves = self.legal_moves(state)
        return moves[chance.below(len(moves))]

    def play_at_random(self, state: StateT, chance: Generator) -> i64:
        """Make random moves until the phase is over, and say how many they were."""
        moves: i64 = 1
        while self.apply(state, self.random_move(state, chance)):
            moves += 1
        return moves

    def policy(self, state: StateT, chance: Generator) -> Move:
        """What an ordinary player would do without thinking."""
        return self.random_move(state, chance)

    def options(self, state: StateT, chance: Generator) -> list[Move]:
        """The moves that are worth a search, with the policy's first."""
        return headed_by(self.policy(state, chance), self.legal_moves(state))

    def as_seen(self, state: StateT, move: Move) -> Move:
        """The move as the other seats see it. All that they cannot tell apart look alike."""
        return move


def headed_by(first: Move, moves: list[Move]) -> list[Move]:
    return [first] + [move for move in moves if move != first]


class Slot:
    """Compiled, a `Phase` in a list has its ancestry checked at each reading. One here has not."""

    def __init__(self, phase: Phase[Any]) -> None:
        self.phase = phase


class Assembly:
    """The answers for a table of one size, compiled once. A family adds its rules and `phases`.

    The first phase deals and the last settles. The search bot counts work in units of about one
    card played to a trick, and leaves its policy only for a gain of `caution` standard errors.
    """

    def __init__(self, answers: Answers, lowest_wins: bool) -> None:
        self.answers = answers
        self.players: i64 = answers.players
        self.match = MatchRules(answers, lowest_wins)
        self.dealing = Dealing(answers, self.players - int(self.match.dealer_sits_out))
        self.phases: list[Phase[Any]] = []
        self._slots: list[Slot] = []
        # States share these lists, so nothing may change them.
        self.nothing_each: list[i64] = [0] * self.players
        seats: list[Seat] = [seat for seat in range(self.players)]  # noqa: C416
        self.rounds: list[list[Seat]] = [seats[first:] + seats[:first] for first in seats]
        self.move_work: i64 = 1
        self.sample_work: i64 = 30
        self.caution = 0.0

    def phase_at(self, number: i64) -> Phase[Any]:
        """Not to be called until `phases` is complete."""
        if len(self._slots) == 0:
            self._slots = [Slot(phase) for phase in self.phases]
        return self._slots[number].phase

    def word_for(self, thing: str, general: str) -> str:
        """The players' own word for one of the family's `things`, if a claim gives it."""
        for name in self.answers.get("local-names", []):
            if name["thing"] == thing:
                return str(name["word"])
        return general
