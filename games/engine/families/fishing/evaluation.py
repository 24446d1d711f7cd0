"""What a pile of captured cards is worth by itself."""

from games.engine.core.cards import count
from games.engine.core.family import Evaluation, read_hand
from games.engine.core.notation import counted
from games.engine.families.fishing.assembly import FishingAssembly


def evaluate(codes: object, assembly: FishingAssembly) -> Evaluation:
    """A majority counts only if it is certain: more than half of all such cards."""
    pile = list(read_hand(codes, assembly, range(1, assembly.dealing.size + 1), "pack"))
    points, rules = 0, []
    for row in assembly.scoring.rows:
        times = 0 if row.is_feat or row.is_paid else row.number_in(pile)
        if row.scored_for == "most":
            times = int(2 * times > count(row.cards) * assembly.dealing.copies)
        if times:
            points += times * row.points
            rules.append(row.rule)
    measures = {"cards": len(pile), "points": points}
    return Evaluation(
        counted(points, "point"), measures, rules or [row.rule for row in assembly.scoring.rows]
    )
