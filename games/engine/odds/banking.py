"""Every hand that a banking game can deal, before any card is drawn."""

from games.engine.core.cards import rank_of
from games.engine.core.engine import Engine, Rules
from games.engine.families.banking.hand_words import DIGITS
from games.engine.odds.samples import by_likeness
from games.engine.odds.tables import Table, tabulated

_COUNTING = (
    *("pack", "removed-ranks", "removed-cards", "pack-copies", "hand-size"),
    *("pip-target", "pip-count", "court-pips", "rank-pips"),
    *("ace-pips", "ace-as-zero", "ace-values", "several-aces"),
)
_RANKING = (*_COUNTING, "named-hands", "hand-ranking", "three-threes", "thirty-is-out")


def check(rules: Rules) -> None:
    by_likeness(rules.seated(rules.usual_players).dealing, rank_of)


def tables(engine: Engine, rules: Rules) -> list[Table]:
    assembly = rules.seated(rules.usual_players)
    hands = [
        (engine.family.evaluate(codes, assembly), ways)
        for codes, ways in by_likeness(assembly.dealing, rank_of)
    ]

    def by(measure: str) -> Table:
        found = [(hand.measures[measure], hand.label, ways) for hand, ways in hands]
        return tabulated(measure, rules.causes([*_RANKING]), found)

    if "pip-target" in assembly.answers:
        return [by("total"), by("strength")]
    pips = [(hand.measures["pips"], DIGITS[hand.measures["pips"]], ways) for hand, ways in hands]
    return [by("strength"), tabulated("pips", rules.causes([*_COUNTING]), pips)]
