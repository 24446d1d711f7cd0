"""What the search needs to know of a game beyond its rules."""

from mypy_extensions import i64

from games.engine.core.chance import Generator
from games.engine.old.state import Move, Seat, State, View


class Tactics:
    """As it stands, this plays at random, and so serves an engine that has none of its own.

    `habit` and `options` are handed a full state, but read only what the seat to move can see.
    Work is counted in units of about one card played to a trick.
    """

    def __init__(self) -> None:
        self.move_work: i64 = 1
        self.sample_work: i64 = 30
        #: By how many standard errors a move must beat the habit to be played in its place.
        self.caution = 0.0

    def imagine(self, view: View, chance: Generator) -> State:
        """A deal that fits the view."""
        return view.sample(chance)

    def begin_playout(self) -> None:
        """Forget whatever was remembered of the last one."""

    def habit(self, state: State, chance: Generator) -> Move:
        """What an ordinary player would do without thinking."""
        return state.random_move(chance)

    def options(self, state: State, chance: Generator) -> list[Move]:
        """The moves worth a thought, with the habit first."""
        return headed_by(self.habit(state, chance), state.legal_moves())

    def as_seen(self, state: State, move: Move) -> Move:
        """The move as the other seats see it. All that they cannot tell apart look alike."""
        return move

    def own_cards(self, state: State, seat: Seat) -> i64:
        """A number that tells apart the hands that a seat may come to hold by drawing."""
        return 0

    def payoff(self, state: State, seat: Seat) -> i64:
        return lead_of(seat, state.scores)


def lead_of(seat: Seat, scores: list[i64]) -> i64:
    """How far a seat is ahead of all the others together.

    A partner's equal score cancels out, and so do chips left in a pot that anyone may win.
    """
    lead: i64 = 0
    for score in scores:
        lead += scores[seat] - score
    return lead


def headed_by(first: Move, moves: list[Move]) -> list[Move]:
    return [first] + [move for move in moves if move != first]
