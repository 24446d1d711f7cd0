"""The other values that a parameter could take."""

from games.engine.core.cards import RANKS
from games.engine.core.questions import values


def swaps(items):
    return [
        [*items[:at], items[at + 1], items[at], *items[at + 2 :]] for at in range(len(items) - 1)
    ]


def alternatives(declared, value):
    """Every other value where there are few; for an open kind, every nearest neighbour."""
    match declared.kind:
        case values.BOOLEAN:
            found = [True, False]
        case values.CHOICE:
            found = declared.choices
        case values.INTEGER:
            least, most = declared.bounds
            few = most - least < 20
            near = {least, max(value - 1, least), min(value + 1, most), most}
            found = range(least, most + 1) if few else sorted(near)
        case values.RANGE:
            least, greatest = declared.bounds
            fewest, most = value if isinstance(value, list) else (value, value)
            near = [(fewest + 1, most), (fewest - 1, most), (fewest, (most or greatest) - 1)]
            if most == least:
                near.append((fewest, most + 1))
            found = [declared.read([a, b]) for a, b in near if least <= a <= (b or greatest)]
        case values.RANK_SET:
            found = [sorted(set(value) ^ {rank}, key=RANKS.index) for rank in RANKS]
        case values.RANK_ORDER:
            found = [*swaps(value), [*value, "6"]]
        case values.RANK_POINTS:
            found = [value | {rank: value.get(rank, 0) + 1} for rank in RANKS]
        case values.RANKING:
            named = [hand for tier in value for hand in tier]
            found = swaps(value) + [
                [[hand], *value] for hand in declared.choices if hand not in named
            ]
        case _:
            found = []
    return [other for other in found if other != value]
