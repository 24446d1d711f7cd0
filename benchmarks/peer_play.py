"""The work that is timed on OpenSpiel's side. Every loop over moves runs in its C++."""

from itertools import cycle
from random import Random
from typing import Any

import pyspiel

from benchmarks.timing import Batch

HEARTS = "hearts(pass_cards=false)"
GIN_RUMMY = "gin_rummy"
EXPLORATION = 2.0
SEED = 1
#: From each position, to learn how long a rollout is.
TRIALS = 10


def dealt(game: Any, positions: int) -> list[Any]:
    chance, undealt = Random(SEED), game.new_initial_state()
    states = [undealt.clone() for _ in range(positions)]
    for state in states:
        while state.is_chance_node():
            # Hearts offers every direction of passing among its chance outcomes, even with
            # passing turned off. Its legal actions have only "no pass".
            state.apply_action(chance.choice(state.legal_actions()))
    return states


def decisions_to_the_end(state: Any, chance: Random) -> int:
    """A card that chance deals is no decision. A forced move is one."""
    decisions = 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(chance.choice(state.legal_actions()))
    return decisions


def rollouts(name: str, positions: int, each: int) -> Batch:
    """A tree search of one simulation is the way in: it only has the evaluator roll out its root.

    The evaluator does not say how long its rollouts were, so their mean is found beforehand.
    """
    game, chance = pyspiel.load_game(name), Random(SEED)
    states = dealt(game, positions)
    lengths = [decisions_to_the_end(state.clone(), chance) for state in states * TRIALS]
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
    """Information-set search with one rollout a simulation, for the first choice of a deal."""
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
