"""What makes a group of cards, and which hands win."""

from collections.abc import Callable

from games.engine.core.cards import RANKS
from games.engine.core.notation import RANK_NAMES, in_words
from games.engine.core.questions import values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.common import FULL_FRENCH_PACK
from games.engine.core.questions.kinds import answered, boolean, choice, integer, table
from games.engine.core.questions.question import Condition, Question
from games.engine.core.questions.values import Row
from games.engine.families.melds.questions.play import KEPT_CLOSED, OFFERED

# These slugs were released, and so stay, though they were named after one game.
RUN_BESIDE_SET_SUITS = "trio-run-suits"
RUN_BESIDE_SET_RANKS = "trio-run-ranks"
RUN_FROM_ACE = "ace-to-seven"

LARGEST_SET = 8
#: All that say what a group is.
GROUP_RULES = [
    *("meld-groups", "largest-set", "set-suits", "shortest-run", "ace-in-runs", "courts-in-runs"),
    *("runs-close-up", "suitless-cards"),
]
LISTED = answered("winning-hands", "listed-shapes")
_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)


def spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def shape_name(shape: Row) -> str:
    sets = [f"{spelt(size)} of a kind" if size > 2 else "a pair" for size in shape.get("sets", [])]
    return in_words([*sets, *(f"a run of {spelt(size)}" for size in shape.get("runs", []))])


def _shape_wording(shape: Row) -> str:
    notes = []
    if lowest := [f"the {RANK_NAMES[rank]}" for rank in shape.get("lowest", [])]:
        notes.append(f"beginning with {in_words(lowest)}")
    if mixed := [str(place) for place in shape.get("mixed", [])]:
        notes.append(f"with any suits in run {in_words(mixed)}")
    if "times" in shape:
        notes.append(f"paid {shape['times']} times over")
    return f"Shape {shape['shape']}: {', '.join([shape_name(shape), *notes])}"


def is_one_run(shape: Row) -> bool:
    return "sets" not in shape and len(shape.get("runs", [])) == 1


def some_shape(test: Callable[[Row], object]) -> Condition:
    return lambda answers: any(map(test, answers.get("winning-shapes", [])))


def ranks_in_pack(answers: Answers) -> str:
    ranks = answers.get("pack-cards", {}).get("ranks", RANKS)
    return "".join(rank for rank in ranks if rank not in answers.get("removed-ranks", []))


def full_order(answers: Answers) -> str:
    """All thirteen ranks as they follow one another in a run. The ace may stand at both ends."""
    ace: str = answers.get("ace-in-runs", "low")
    courts = "QJK" if answers.get("courts-in-runs") == "queen-jack-king" else "JQK"
    return "A" * (ace != "high") + "23456789T" + courts + "A" * (ace != "low")


def copies_of_each(answers: Answers) -> int:
    return int(answers.get("pack-cards", {}).get("copies", 1) * answers.get("pack-copies", 1))


def largest_set(answers: Answers) -> int:
    """It is 0 where there are no sets, and 3 where the pack has no more of a rank."""
    return int(answers.get("largest-set", 3 if _SETS(answers) else 0))


def _may_exceed_three(answers: Answers) -> bool:
    pack, use = answers.get("pack-cards", FULL_FRENCH_PACK), answers.get("suitless-cards")
    suits, extra = len(pack["suits"]), pack["extra"]
    most = suits + extra if use == "with-aces" else max(suits, extra * (use == "own-rank"))
    return bool(most > 3 or answers.get("set-suits") == "any-suits")


def _has_runs(answers: Answers) -> object:
    return "shortest-run" in answers or some_shape(lambda shape: "runs" in shape)(answers)


def _has_a_gap(answers: Answers) -> bool:
    present = ranks_in_pack(answers)
    return " " in "".join(rank if rank in present else " " for rank in full_order(answers)).strip()


def _least_runs(answers: Answers, courts: str) -> set[frozenset[str]]:
    """The runs of three that the pack has, with the lower courts in this order."""
    present, closes_up = set(ranks_in_pack(answers)), answers.get("runs-close-up")
    order = [r for r in full_order(answers).replace("JQ", courts) if r in present or not closes_up]
    runs = (frozenset(order[at : at + 3]) for at in range(len(order) - 2))
    return {run for run in runs if run <= present}


def _runs_alone(shape: Answers) -> bool:
    return "runs" in shape and "sets" not in shape


def _may_split_a_run(answers: Answers) -> object:
    of_runs = some_shape(lambda shape: "sets" not in shape and len(shape.get("runs", [])) > 1)
    return some_shape(is_one_run)(answers) and of_runs(answers) and "A" in ranks_in_pack(answers)


def _has_groups(answers: Answers) -> object:
    return OFFERED(answers) or answers.get("winning-hands") in ("all-in-groups", "few-loose")


_SET_AND_RUN = some_shape(lambda shape: "sets" in shape and "runs" in shape)
_SETS = answered("meld-groups", "sets-and-runs", "sets")

SHAPES = (
    table(
        "winning-shapes",
        integer("shape", 1, 20, label="Its number"),
        Question("sets", values.NUMBERS, bounds=(2, 4), optional=True, label="Size of each set"),
        Question("runs", values.NUMBERS, bounds=(2, 13), optional=True, label="Length of each run"),
        Question(
            "lowest",
            values.RANK_ORDER,
            when=_runs_alone,
            optional=True,
            label="The rank with which each run must begin, if any",
        ),
        Question(
            "mixed",
            values.NUMBERS,
            bounds=(1, 13),
            when=_runs_alone,
            optional=True,
            label="Which runs, counting from 1, may mix suits",
        ),
        integer("times", 2, 20, optional=True, label="How many times over it is paid"),
        key=("shape",),
        wording=_shape_wording,
        least_rows=1,
        when=LISTED,
    ),
    choice(RUN_BESIDE_SET_SUITS, "any-suits", "one-suit", when=_SET_AND_RUN),
    choice(RUN_BESIDE_SET_RANKS, "any-ranks", "from-the-ace", when=_SET_AND_RUN),
    choice(RUN_FROM_ACE, "one-run", "two-runs", when=_may_split_a_run),
)

GROUPS = (
    choice("meld-groups", "sets-and-runs", "sets", "runs", when=_has_groups, core=True),
    choice(
        "suitless-cards",
        *("wild", "with-aces", "own-rank"),
        when=lambda a: _has_groups(a) and a.get("pack-cards", {}).get("extra"),
    ),
    choice(
        "set-suits",
        *("different-suits", "any-suits"),
        when=lambda a: _SETS(a) and copies_of_each(a) > 1,
    ),
    integer("largest-set", 3, LARGEST_SET, when=lambda a: _SETS(a) and _may_exceed_three(a)),
    integer(
        "identical-sets",
        *(0, 8),
        when=lambda a: (
            a.get("set-suits") == "any-suits" and copies_of_each(a) > 2 and KEPT_CLOSED(a)
        ),
    ),
    integer("shortest-run", 3, 5, when=answered("meld-groups", "sets-and-runs", "runs")),
    choice(
        "ace-in-runs",
        *("low", "low-or-high", "high"),
        when=lambda a: _has_runs(a) and "A" in ranks_in_pack(a),
    ),
    boolean("runs-close-up", when=lambda a: _has_runs(a) and _has_a_gap(a)),
    choice(
        "courts-in-runs",
        *("jack-queen-king", "queen-jack-king"),
        when=lambda a: _has_runs(a) and _least_runs(a, "JQ") != _least_runs(a, "QJ"),
    ),
)
