"""A game's scoring in a few figures, for a player who has read the rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from games.engine.core.assembly import Assembly
from games.engine.core.engine import Engine, Rules
from games.engine.core.notation import counted
from games.reading.teaching.scoring import banking, fishing, melds, tricks, vying
from games.reading.teaching.scoring.line import Line, lines_for

_BY_FAMILY: dict[str, Callable[[Any], list[Line]]] = {
    "tricks": tricks.lines,
    "melds": melds.lines,
    "banking": banking.lines,
    "vying": vying.lines,
    "fishing": fishing.lines,
}
_ENDS = {
    "target-score": ("The game ends at", "{}"),
    "game-ends-at": ("A game ends", "when a player has {}"),
    "rubber-games": ("Rubber", "the first to win {} games"),
    "match-games": ("Games in a match", "{}"),
    "elimination-score": ("A player drops out", "at {}"),
}


def scoring_summary(engine: Engine, rules: Rules) -> list[Line]:
    """For the usual size of table, which a line names if another table's differs."""
    by_table = {players: _lines(engine, rules.seated(players)) for players in rules.seats}
    usual = rules.usual_players
    return [
        line
        if all(line in lines for lines in by_table.values())
        else replace(line, value=f"{line.value} (with {usual} players)")
        for line in by_table[usual]
    ]


def _lines(engine: Engine, assembly: Assembly) -> list[Line]:
    lines = _BY_FAMILY[engine.family.name](assembly) + lines_for(assembly, _ENDS)
    if rounds := assembly.answers.get("match-rounds"):
        lines.append(Line("Match", f"{counted(rounds, 'deal')} for each player", ["match-rounds"]))
    elif assembly.answers["match-end"] == "deals":
        lines.append(Line("Match", counted(assembly.match.most_deals, "deal"), ["deal-limit"]))
    return lines
