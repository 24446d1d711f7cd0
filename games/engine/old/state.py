"""What every game offers: a state that takes moves, a seat's view of it, and its events."""

from abc import ABC, ABCMeta, abstractmethod
from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import code_of
from games.engine.core.chance import Generator
from games.engine.core.events import EVERY_SEAT as EVERY_SEAT
from games.engine.core.events import NOBODY as NOBODY
from games.engine.core.events import Event as Event
from games.engine.core.events import Move as Move
from games.engine.core.events import Seat as Seat

CARDS_BY_CODE: Final = {code_of(card): card for card in range(52)}


# With `ABC` as its base, compiled code would check each attribute whenever it is read.
class State(metaclass=ABCMeta):
    """A whole match, hidden cards included.

    `deals` has each finished deal's payoff by seat. `log` is `None` when nobody will read it, as
    in a clone.
    """

    def __init__(self, players: i64, seed: int) -> None:
        self.players = players
        self.seed = seed
        self.dealer: Seat = 0
        self.to_move: Seat = NOBODY
        self.scores: list[i64] = [0] * players
        self.deals: list[list[i64]] = []
        self.log: list[Event] | None = None

    @property
    def finished(self) -> bool:
        return self.to_move == NOBODY

    def after(self, seat: Seat) -> Seat:
        return seat + 1 if seat + 1 < self.players else i64(0)

    def round_from(self, seat: Seat) -> list[Seat]:
        return [(seat + step) % self.players for step in range(self.players)]

    def settle(self, net: list[i64]) -> None:
        """End a deal in which each seat gains so much."""
        self.deals.append(net)
        self.scores = [self.scores[seat] + net[seat] for seat in range(self.players)]

    def lay(self, name: str, owner: Seat, cards: list[i64]) -> None:
        return None

    def pass_deal(self, next_dealer: str) -> None:
        if next_dealer == "next-player":
            self.dealer = self.after(self.dealer)

    def deal_event(self, how: list[str]) -> Event:
        """The deal just made. `how` has the parameters that say what each player got."""
        who = "next-dealer" if self.deals else "first-dealer"
        why = [who, *how, "deal-packet", "deal-direction"]
        return Event("deal", self.dealer, why, None, [len(self.deals) + 1])

    def copy_match_to(self, other: "State") -> None:
        other.dealer = self.dealer
        other.to_move = self.to_move
        other.scores = self.scores.copy()
        other.deals = self.deals.copy()

    def random_move(self, chance: Generator) -> Move:
        """Any legal move. An engine may find it sooner, but must find the same one."""
        moves = self.legal_moves()
        return moves[chance.below(len(moves))]

    def play_deal_at_random(self, chance: Generator) -> i64:
        """Make random moves to the end of this deal, and say how many they were."""
        settled = len(self.deals)
        moves: i64 = 0
        while len(self.deals) == settled and not self.finished:
            self.apply(self.random_move(chance))
            moves += 1
        return moves

    @abstractmethod
    def legal_moves(self) -> list[Move]: ...

    @abstractmethod
    def refusal(self, move: Move) -> Event | None:
        """Why the rules forbid this move now, if they do."""

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Make one of the legal moves. Raises `ValueError` for any other, changing nothing."""

    @abstractmethod
    def clone(self) -> "State": ...

    @abstractmethod
    def view(self, seat: Seat) -> "View":
        """What one seat knows, or with `EVERY_SEAT` what an onlooker of open hands sees."""


class View(ABC):
    """All that a seat has seen and nothing else: no hidden card, and no seed."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.seat = seat
        self.to_move = state.to_move
        self.legal: list[Move] = state.legal_moves() if self.sees(state.to_move) else []

    def sees(self, seat: Seat) -> bool:
        return self.seat in (seat, EVERY_SEAT)

    @abstractmethod
    def hands(self) -> list[list[str] | None]:
        """Each seat's cards, or `None` for a hand that is hidden."""

    @abstractmethod
    def table(self) -> dict[str, object]:
        """What lies open, as JSON."""

    @abstractmethod
    def sample(self, chance: Generator) -> State:
        """A full state that fits everything in this view."""
