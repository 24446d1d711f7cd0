"""The parameters that the Rami engine reads."""

from games.engine.parameters import Declared, boolean, choice, fixed, integer
from games.engine.values import RANGE, RANK_POINTS, RANK_SET

PARAMETERS = (
    Declared("players", RANGE, bounds=(2, 10)),
    fixed("partnerships", "none"),
    fixed("pack", "french"),
    integer("second-pack", 2, 6),
    Declared("removed-ranks", RANK_SET, fixed=[]),
    fixed("first-dealer", "anyone"),
    fixed("next-dealer", "next-player"),
    fixed("deal-direction", "right"),
    fixed("hand-size", 10, core=True),
    fixed("deal-packet", 1),
    fixed("first-turn", "dealer"),
    fixed("play-direction", "right"),
    fixed("draw-and-discard", "draw-first", core=True),
    fixed("draw-from", "top"),
    choice("taking-discards", "top-card", "several"),
    choice("stock-out", "reshuffle", "hands-stand"),
    fixed("winning-hands", "all-in-groups", core=True),
    fixed("meld-groups", "sets-and-runs", core=True),
    integer("shortest-run", 3, 4),
    choice("ace-in-runs", "low", "low-or-high"),
    choice("courts-in-runs", "jack-queen-king", "queen-jack-king"),
    fixed("opening-groups", True, core=True),
    fixed("opening-time", "in-own-turn"),
    choice("adding-to-groups", "own-groups", "any-group"),
    fixed("going-out", "last-card-thrown"),
    choice("closed-win", "nothing-opened", "nothing-taken"),
    # At the two upper bounds, 64 deals of 200 draws and discards and 102 layings fit a record.
    integer("turn-limit", 1, 100),
    fixed("unwon-deal", "all-count"),
    fixed("loose-cards", "all-in-hand", core=True),
    Declared("card-points", RANK_POINTS, bounds=(0, 30), core=True),
    fixed("loser-points", "added-to-score"),
    boolean("closed-win-double"),
    integer("elimination-score", 1, 5000),
    fixed("all-eliminated", "lowest-wins"),
    fixed("played-for", "points"),
    integer("deal-limit", 1, 64),
)
