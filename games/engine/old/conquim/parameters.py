"""The parameters that the Conquim engine reads."""

from games.engine.core.questions.values import RANGE, RANK_POINTS, RANK_SET
from games.engine.old.parameters import Declared, boolean, choice, fixed, integer

PARAMETERS = (
    Declared("players", RANGE, fixed=4, core=True),
    fixed("partnerships", "none"),
    fixed("pack", "french"),
    Declared("removed-ranks", RANK_SET, fixed=[], core=True),
    fixed("first-dealer", "anyone"),
    fixed("next-dealer", "next-player"),
    fixed("deal-direction", "right"),
    fixed("hand-size", 7, core=True),
    fixed("deal-packet", 1),
    fixed("first-turn", "dealer"),
    fixed("play-direction", "right"),
    choice("draw-and-discard", "draw-first", "discard-first", core=True),
    fixed("draw-from", "top"),
    choice("taking-discards", "never", "top-card"),
    choice("stock-out", "reshuffle", "deal-void"),
    fixed("winning-hands", "four-shapes", core=True),
    choice("trio-run-suits", "any-suits", "one-suit"),
    choice("trio-run-ranks", "any-ranks", "ace-to-four"),
    choice("two-runs", "ace-to-seven", "second-run-mixed", "any-ranks"),
    choice("ace-to-seven", "run-of-seven", "two-runs"),
    choice("ace-in-runs", "low", "low-or-high"),
    choice("courts-in-runs", "jack-queen-king", "queen-jack-king"),
    fixed("going-out", "when-complete"),
    fixed("dealt-complete", "wins-at-once"),
    integer("turn-limit", 1, 100),
    fixed("unwon-deal", "void"),
    choice(
        "loose-cards", "outside-groups", "outside-one-group", "outside-any-run", "outside-begun"
    ),
    Declared("card-points", RANK_POINTS, bounds=(0, 30), core=True),
    fixed("loser-points", "paid-to-winner", core=True),
    boolean("run-of-seven-double"),
    integer("point-stake", 1, 100),
    fixed("senes-to-pataca", 100),
    fixed("played-for", "money"),
    integer("match-rounds", 1, 10),
)
