"""The parameters that the sakopong engine reads."""

from games.engine.core.questions.values import RANGE, RANK_ORDER, RANK_SET
from games.engine.old.parameters import Declared, choice, fixed, integer
from games.engine.old.sakopong.rules import HAND_SIZE, MOST_PLAYERS

PARAMETERS = (
    Declared("players", RANGE, bounds=(2, MOST_PLAYERS)),
    fixed("partnerships", "none"),
    fixed("pack", "french"),
    Declared("removed-ranks", RANK_SET, core=True),
    Declared("top-ranks", RANK_ORDER),
    fixed("lower-ranks", "by-number"),
    fixed("first-dealer", "anyone"),
    fixed("next-dealer", "next-player"),
    fixed("deal-direction", "right"),
    fixed("hand-size", HAND_SIZE, core=True),
    fixed("deal-packet", 1),
    fixed("trump-card", "none"),
    fixed("lead", "after-dealer"),
    fixed("play-direction", "right"),
    fixed("trick-play", "one-card-each"),
    choice("follow-suit", "always", "never", core=True),
    fixed("off-suit-card", "face-down", core=True),
    fixed("face-down-card-shown", False),
    fixed("revoke", "taken-back"),
    fixed("trick-winner", "highest-of-suit-led", core=True),
    fixed("next-lead", "trick-winner"),
    fixed("drawing", False),
    integer("stake", 1, 10),
    choice("sri", "each-has-a-trick", "only-if-level"),
    choice("deal-won-by", "most-tricks", "last-trick", core=True),
    fixed("settlement", "pool"),
    fixed("ties", "stand-off"),
    fixed("played-for", "counters"),
    integer("match-rounds", 1, 10),
)
