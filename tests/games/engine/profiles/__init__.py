"""What the tests of every variant need to know of each engine, in a module named after it.

| Name | Is |
|---|---|
| `every_card(state)` | Each card of the pack, from wherever it lies. |
| `hidden_from(seat, state)` | The cards whose place the seat cannot know, by the rules. |
| `of_this_deal(table, state)` | `table` without what it shows of earlier deals. |
| `check_scores(match)` | Asserts that a finished match's scores add up. |
| `SET_UPS` | A `SetUp` for each position that chance would seldom reach. |

A profile may also have `MOVES`, words to try where the engine does not list its moves, and
`copies(match)`, the number of packs in use.
"""

from dataclasses import dataclass, field
from importlib import import_module

from games.engine.core.cards import spread


@dataclass(frozen=True)
class SetUp:
    """Changes to the other rules, the players, a fixed start, and the first moves."""

    changes: dict = field(default_factory=dict)
    players: int | None = None
    start: dict | None = None
    moves: tuple = ()


def profile_of(engine):
    return import_module(f"{__name__}.{engine.name.replace('-', '_')}")


def held(state, but=None):
    return [card for seat, hand in enumerate(state.hands) if seat != but for card in spread(hand)]


def played(state):
    """To the tricks of this deal."""
    on_the_table = [] if state.trick.is_complete(state.players) else [state.trick]
    return [card for trick in [*state.taken, *on_the_table] for card in trick.cards]


def without_an_earlier_trick(table, state):
    return table if state.taken else table | {"last_trick": None}


def check_that_losses_match_gains(match):
    deals = match.state.deals
    assert [sum(deal) for deal in deals] == [0] * len(deals)
    assert match.state.scores == [sum(column) for column in zip(*deals, strict=True)]
