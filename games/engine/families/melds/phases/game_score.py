"""A match of games, each of which ends when one player's own points reach a mark."""

from mypy_extensions import i64

from games.engine.core.events import NOBODY, Seat
from games.engine.families.melds.state import MeldsState


def credit(state: MeldsState, seat: Seat, points: i64) -> None:
    state.game_points = state.game_points.copy()
    state.game_points[seat] = state.game_points[seat] + points


def close_any_game(state: MeldsState) -> None:
    """Partners pool their points. The side with more is paid for the game and for its margin."""
    rules, points = state.rules, state.game_points
    if max(points) < rules.game_ends_at:
        return
    lead = state.lead_in_game(0)
    side: i64 = 0 if lead > 0 else 1
    pooled = [sum(points[side::2]), sum(points[1 - side :: 2])]
    state.game_points = rules.nothing_each
    state.games_played += 1
    if not lead:
        state.tell("level-game", NOBODY, ["game-ends-at"], [pooled[0]])
        return
    owed = rules.game_stake + rules.margin_stake * (pooled[0] - pooled[1])
    state.games = state.games.copy()
    winners: list[Seat] = []
    for seat in state.round_from(0):
        if seat % 2 == side:
            winners.append(seat)
            state.games[seat] = state.games[seat] + 1
        state.gain(seat, owed if seat % 2 == side else -owed)
    why = ["game-ends-at", "game-stake", "margin-stake"]
    state.tell("won-game", NOBODY, why, [pooled[0], pooled[1], owed, *winners])
