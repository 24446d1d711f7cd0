"""Information-set Monte Carlo tree search, to the end of the deal.

Each round determinizes one deal and plays every surviving option out on it, so that luck cancels
between them. The other seats play by the phases' policies. The searching seat does so too, until it
has been in the same position often enough to learn something better.
"""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from games.engine.core.chance import Generator
from games.engine.core.events import Move
from games.engine.core.state import State
from games.engine.core.view import View

#: Playouts pass through a position so often before the tree grows beyond it.
_RIPE: Final = 16
#: Copying a state, settling its deal, and dealing the next.
_PLAYOUT_WORK: Final = 18
#: A round is charged at least this, so that a short ending is not played out needlessly often.
_LEAST_ROUND_WORK: Final = 100
_FEWEST_ROUNDS_TO_JUDGE: Final = 6


class Node:
    """All that the searching seat would have seen since the root: moves, and its own cards."""

    def __init__(self) -> None:
        self.visits: i64 = 0
        self.total: i64 = 0
        self.children: dict[i64, Node] = {}

    def child(self, key: i64) -> "Node":
        found = self.children.get(key)
        if found is None:
            found = self.children[key] = Node()
        return found

    def mean(self) -> float:
        return float(self.total) / float(self.visits)


class Option:
    """A move at the root, with its payoff in each round."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.node = Node()
        self.payoffs: list[i64] = []


class Search:
    """`options` has those that survive, with the policy's first. `work` is what has been spent.

    `effort` is an amount of work or, `in_playouts`, a number of simulations.
    """

    def __init__(
        self,
        view: View,
        first: State,
        chance: Generator,
        effort: i64,
        in_playouts: bool = False,
    ) -> None:
        self.in_playouts = in_playouts
        self.view = view
        self.assembly = first.assembly
        self.chance = chance
        self.effort = effort
        self.options = [Option(move) for move in first.phase.options(first, chance)]
        self.work: i64 = first.assembly.sample_work
        self.before = first.payoff(view.to_move)
        self.rounds: i64 = 0
        self.playouts: i64 = 0
        self.swing: i64 = 0
        self.stage: i64 = 1
        self.stages: i64 = 1
        left: i64 = len(self.options)
        while left > 2:
            left = (left + 1) // 2
            self.stages += 1

    @property
    def finished(self) -> bool:
        return len(self.options) == 1 or self._spent() >= self.effort

    def advance(self, work: i64) -> None:
        """Search for about so much more. How the work is divided does not change the result."""
        until = self.work + work
        while self.work < until and not self.finished:
            self._round()
            due = self._spent() * self.stages >= self.effort * self.stage
            if due and self.stage < self.stages and self.rounds >= _FEWEST_ROUNDS_TO_JUDGE:
                self._halve()

    def best_move(self) -> Move:
        usual = self.options[0]
        if len(self.options) == 1 or self.rounds < _FEWEST_ROUNDS_TO_JUDGE:
            return usual.move
        rival = self._rivals()[0]
        return rival.move if _is_better(rival, usual, self.assembly.caution) else usual.move

    def _spent(self) -> i64:
        if self.in_playouts:
            return self.playouts
        return max(self.work, self.rounds * _LEAST_ROUND_WORK)

    def _rivals(self) -> list[Option]:
        """The options other than the policy's, from best to worst."""
        ranked = sorted([(-self.options[at].node.total, at) for at in range(1, len(self.options))])
        return [self.options[at] for _, at in ranked]

    def _halve(self) -> None:
        rivals = self._rivals()
        self.options = [self.options[0], *rivals[: max(1, len(rivals) // 2)]]
        self.stage += 1

    def _round(self) -> None:
        deal = self.view.known.determinize(self.view, self.chance)
        self.work += self.assembly.sample_work
        self.rounds += 1
        chance = self.chance
        a, b, c, d = chance.word(), chance.word(), chance.word(), chance.word() | 1
        for option in self.options:
            option.payoffs.append(self._play_out(deal.clone(), option, Generator(a, b, c, d)))

    def _play_out(self, state: State, option: Option, chance: Generator) -> i64:
        seat, deals = self.view.to_move, state.deals
        state.apply_legal(option.move)
        moves: i64 = 1
        node = option.node
        path = [node]
        while state.deals is deals and node.visits >= _RIPE:
            if state.to_move == seat:
                node = node.child(state.private_key(seat))
                path.append(node)
                move = self._select(node, state, chance)
                node = node.child(move)
            else:
                move = state.phase.policy(state, chance)
                node = node.child(state.phase.as_seen(state, move))
            path.append(node)
            state.apply_legal(move)
            moves += 2
        while state.deals is deals:
            state.apply_legal(state.phase.policy(state, chance))
            moves += 1
        payoff = state.payoff(seat) - self.before
        for passed in path:
            passed.visits += 1
            passed.total += payoff
        self.work += _PLAYOUT_WORK + moves * self.assembly.move_work
        self.playouts += 1
        self.swing += payoff if payoff > 0 else -payoff
        return payoff

    def _select(self, node: Node, state: State, chance: Generator) -> Move:
        """The upper confidence bound, scaled to the size of this game's payoffs."""
        if node.visits < _RIPE:
            return state.phase.policy(state, chance)
        doubt = sqrt(float(node.visits)) * float(self.swing) / float(self.playouts)
        moves = state.phase.options(state, chance)
        self.work += 2 * self.assembly.move_work
        best, highest = moves[0], 0.0
        for move in moves:
            child = node.child(move)
            if not child.visits:
                return move
            bound = child.mean() + doubt / float(1 + child.visits)
            if move == moves[0] or bound > highest:
                best, highest = move, bound
        return best


def _is_better(rival: Option, usual: Option, caution: float) -> bool:
    """Whether it gained, on the same deals, by more than so many standard errors."""
    rounds = len(usual.payoffs)
    total = squares = 0
    for at in range(rounds):
        gain = int(rival.payoffs[at] - usual.payoffs[at])
        total += gain
        squares += gain * gain
    spread = float(rounds * squares - total * total) / float(rounds - 1)
    return float(total) > caution * sqrt(spread)
