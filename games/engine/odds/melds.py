"""The winning hands of a game that lists their shapes, built from their parts. All others lose."""

from collections import Counter
from itertools import product
from math import comb, prod

from games.engine.core.cards import Cards, count, spread
from games.engine.core.engine import Engine, Rules
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.combinations.hand import of_rank
from games.engine.families.melds.combinations.shapes import Part, Shape
from games.engine.families.melds.questions import groups
from games.engine.families.melds.questions.scoring import ONE_RUN_DOUBLE
from games.engine.odds.samples import check_countable
from games.engine.odds.tables import NotCountedError, Table, tabulated

#: The ranks of a hand, with three bits for how many it has of each.
Pattern = int

_SHAPE_RULES = (
    *("pack", "removed-ranks", "hand-size", "winning-hands", "winning-shapes"),
    *(groups.RUN_BESIDE_SET_SUITS, groups.RUN_BESIDE_SET_RANKS, groups.RUN_FROM_ACE),
    *("ace-in-runs", "courts-in-runs", "runs-close-up"),
)
_WINS = {0: "no winning shape", 1: "a win", 2: "a win paid double"}


def check(rules: Rules) -> None:
    assembly = rules.seated(rules.usual_players)
    assert isinstance(assembly, MeldsAssembly)
    dealing = assembly.dealing
    if not (assembly.hands.are_listed and assembly.wins_at_rest and dealing.copies == 1):
        raise NotCountedError(
            "Odds are counted only where a hand, as dealt from a single pack, can be one of a "
            "list of winning shapes.",
            rules.causes(["winning-hands", "going-out", "draw-and-discard", "pack-copies"]),
        )
    for shape in assembly.hands.shapes.listed:
        if any(part.suited for part in shape.parts):
            check_countable(prod(_ways(part, dealing.pack) for part in shape.parts), dealing)
        else:
            check_countable(prod(len(_patterns(part)) for part in shape.parts), dealing)


def tables(engine: Engine, rules: Rules) -> list[Table]:
    assembly = rules.seated(rules.usual_players)
    assert isinstance(assembly, MeldsAssembly)
    dealing, counts = assembly.dealing, _winning_hands(assembly)
    found = [(shape.number, shape.times, shape.name, hands) for shape, hands in counts.items()]
    found.append((0, 0, _WINS[0], comb(dealing.size, dealing.hand_size) - counts.total()))
    labels = {times: f"a win paid {times} times over" for _, times, _, _ in found} | _WINS
    why = rules.causes(list(_SHAPE_RULES))
    paying = rules.causes([*why, ONE_RUN_DOUBLE])
    return [
        tabulated("wins", paying, [(times, name, n) for _, times, name, n in found], labels),
        tabulated("shape", why, [(number, name, n) for number, _, name, n in found]),
    ]


def _winning_hands(assembly: MeldsAssembly) -> Counter[Shape]:
    """Shapes in which no suit matters are counted by their ranks, and the others hand by hand.

    A hand that fits two is counted once, as the one that comes first.
    """
    pack, shapes = assembly.dealing.pack, assembly.hands.shapes.listed
    by_ranks: dict[Pattern, Shape] = {}
    by_cards: dict[Cards, Shape] = {}
    for shape in reversed(shapes):
        if any(part.suited for part in shape.parts):
            choices = product(*(part.found_in(pack) for part in shape.parts))
            hands = [sum(parts) for parts in choices]
            by_cards |= {h: shape for h in hands if count(h) == assembly.dealing.hand_size}
        else:
            patterns = [_patterns(part) for part in shape.parts]
            sums = {sum(each) for each in product(*patterns)}
            by_ranks |= {s: shape for s in sums if sum(_held(s)) == assembly.dealing.hand_size}
    counts: Counter[Shape] = Counter()
    in_pack = [count(pack & of_rank(rank)) for rank in range(13)]
    for pattern, shape in by_ranks.items():
        counts[shape] += prod(map(comb, in_pack, _held(pattern)))
    for hand, shape in by_cards.items():
        rival = by_ranks.get(_pattern_of(hand))
        if rival is None or shapes.index(shape) < shapes.index(rival):
            counts.subtract([rival] if rival else [])
            counts[shape] += 1
    return +counts


def _ways(part: Part, pack: Cards) -> int:
    if part.is_set or part.suited:
        return len(part.found_in(pack))
    return len(part.stretches) << 2 * part.size


def _patterns(part: Part) -> list[Pattern]:
    if part.is_set:
        return [part.size << 3 * rank for rank in range(13)]
    return [_pattern_of(stretch.value) for stretch in part.stretches]


def _pattern_of(cards: Cards) -> Pattern:
    return sum(1 << 3 * (card % 13) for card in spread(cards))


def _held(pattern: Pattern) -> list[int]:
    return [pattern >> 3 * rank & 7 for rank in range(13)]
