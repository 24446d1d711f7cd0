"""The work that is timed on OpenSpiel's side. Every loop over moves runs in its C++."""

from itertools import cycle
from random import Random

import pyspiel

from benchmarks.referee import deal
from benchmarks.timing import Batch

HEARTS = "hearts(pass_cards=false)"
GIN_RUMMY = "gin_rummy"
EXPLORATION = 2.0
SEED = 1
#: How many rollouts from each position are used to estimate their mean length.
TRIALS = 10


def dealt(game: pyspiel.Game, positions: int) -> list[pyspiel.State]:
    rng, states = Random(SEED), [game.new_initial_state() for _ in range(positions)]
    for state in states:
        deal(state, rng)
    return states


def chances(name: str, positions: int) -> list[list[str]]:
    """The outcomes of chance that lead to each of the `dealt` positions."""
    game, rng = pyspiel.load_game(name), Random(SEED)
    return [deal(game.new_initial_state(), rng) for _ in range(positions)]


def decisions_to_the_end(state: pyspiel.State, rng: Random) -> int:
    """Play to the end and count the decisions, including forced moves but not chance nodes."""
    decisions = 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return decisions


def rollouts(name: str, positions: int, each: int) -> Batch:
    """Play random rollouts in C++, through a one-simulation MCTS that only evaluates its root.

    The evaluator does not report the length of its rollouts, so their mean is measured first.
    """
    game, rng = pyspiel.load_game(name), Random(SEED)
    states = dealt(game, positions)
    lengths = [decisions_to_the_end(state.clone(), rng) for state in states * TRIALS]
    decisions = each * sum(lengths) / len(lengths)
    simulations, megabytes, solve, verbose = 1, 100, False, False
    evaluator = pyspiel.RandomRolloutEvaluator(each, SEED)
    bot = pyspiel.MCTSBot(
        game, evaluator, EXPLORATION, simulations, megabytes, solve, SEED, verbose
    )
    roots = cycle(states)

    def batch() -> float:
        bot.mcts_search(next(roots))
        return decisions

    return batch


def searches(name: str, positions: int, simulations: int) -> Batch:
    """Run information-set search with one rollout per simulation, for a deal's first choice."""
    states = dealt(pyspiel.load_game(name), positions)
    for state in states:
        while len(state.legal_actions()) == 1:
            state.apply_action(state.legal_actions()[0])
    evaluator = pyspiel.RandomRolloutEvaluator(1, SEED)
    bot = pyspiel.ISMCTSBot(SEED, evaluator, EXPLORATION, simulations)
    roots = cycle(states)

    def batch() -> float:
        bot.step(next(roots))
        return simulations

    return batch
