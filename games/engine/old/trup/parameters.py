"""The parameters that the trup engine reads."""

from games.engine.core.questions.values import RANGE, RANK_ORDER, RANK_SET
from games.engine.old.parameters import Declared, boolean, choice, fixed, integer
from games.engine.old.trup.rules import HAND_SIZE, KILER_TRICKS, PLAYERS

PARAMETERS = (
    Declared("players", RANGE, fixed=PLAYERS, core=True),
    fixed("partnerships", "two-pairs", core=True),
    fixed("partners-sit", "facing"),
    fixed("pack", "french"),
    Declared("removed-ranks", RANK_SET, fixed=[]),
    Declared("top-ranks", RANK_ORDER),
    fixed("lower-ranks", "by-number"),
    fixed("first-dealer", "anyone"),
    fixed("next-dealer", "next-player"),
    fixed("deal-direction", "right"),
    fixed("hand-size", HAND_SIZE, core=True),
    fixed("deal-packet", 1),
    fixed("trump-card", "last-dealt", core=True),
    fixed("turned-card", "dealer-keeps"),
    fixed("lead", "after-dealer"),
    fixed("play-direction", "right"),
    fixed("trick-play", "one-card-each"),
    choice("follow-suit", "always", "never", core=True),
    fixed("must-trump", False),
    fixed("revoke", "taken-back"),
    fixed("trick-winner", "highest-trump-or-suit-led"),
    fixed("next-lead", "trick-winner"),
    fixed("trump-lead-name", "sudi-or-jaru"),
    fixed("kiler-tricks", KILER_TRICKS, core=True),
    choice("kot-asked-of", "takers-partner", "taker"),
    fixed("kot-asked-when", "at-once"),
    fixed("kiler", "ends-the-deal"),
    fixed("kot", "play-for-all", core=True),
    boolean("kot-after-lost-trick"),
    fixed("kot-balik", "any-trick-lost"),
    fixed("deal-score", "one-or-kot"),
    integer("kot-score", 2, 10),
    integer("target-score", 1, 20),
    fixed("played-for", "points"),
)
