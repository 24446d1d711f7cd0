"""The stakes, what wins them, and the premiums."""

from games.engine.families.vying.assembly import VyingAssembly
from games.reading.teaching.scoring.line import Line, as_label, line_for_choice, lines_for

_FIGURES = {
    "contest-stake": ("Everyone’s stake", "{} to each pool"),
    "blind-size": ("The blind", "{}"),
    "unopposed-claim": ("A claim that nobody contests", "{}"),
    "declined-wager": ("A wager that is declined", "{}"),
    "stake-limit": ("The largest bet", "{}"),
    "unmet-fee": ("A bet that nobody meets", "earns {}"),
}
_WON = {
    "claim-contest-or-pass": "the better hand scores the wager",
    "bet-see-or-raise": "the best hand still in takes the pool",
}
_TIES = {"dealer-wins": "the dealer has precedence", "first-wins": "the earlier in turn wins"}


def lines(rules: VyingAssembly) -> list[Line]:
    found = lines_for(rules, _FIGURES) + line_for_choice(rules, "contest-claim", "A showdown", _WON)
    found += line_for_choice(rules, "ties", "Equal hands", _TIES)
    rows = [row for tier in rules.holdings.tiers[::-1] for row in tier if row.premium]
    return found + [Line(as_label(r.name), f"a premium of {r.premium}", [r.rule]) for r in rows]
