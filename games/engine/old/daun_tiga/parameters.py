"""The parameters that the daun tiga engine reads."""

from games.engine.core.questions.values import RANGE, RANK_SET, RANKING
from games.engine.old.parameters import Declared, boolean, choice, fixed, integer

RANKED = ("three-aces", "three-threes", "three-tens", "three-courts", "nine-and-two-courts", "pips")

PARAMETERS = (
    Declared("players", RANGE, fixed=[2, None]),
    fixed("pack", "french"),
    Declared("removed-ranks", RANK_SET),
    fixed("first-dealer", "anyone"),
    choice("next-dealer", "next-player", "same-player"),
    fixed("deal-direction", "right"),
    fixed("hand-size", 3, core=True),
    integer("deal-packet", 1, 3),
    fixed("stakes-placed", "before-looking"),
    fixed("two-stakes", True),
    choice("stake-order", "ekor-not-less", "kapala-greater", "either"),
    fixed("single-stake", True),
    integer("stake-limit", 1, 10),
    fixed("showdown", "in-turn"),
    choice("three-threes", "played", "may-be-thrown", "always-thrown"),
    fixed("pip-count", "tens-deducted", core=True),
    integer("court-pips", 0, 10),
    fixed("ace-pips", 1),
    choice("ace-as-zero", "never", "with-court-and-nine", "whenever-it-helps"),
    Declared("hand-ranking", RANKING, RANKED, core=True),
    boolean("thirty-is-out"),
    choice("terus", "named-hands", "nine-or-better", "eight-or-better"),
    choice("settlement", "bank", "pool"),
    fixed("ekor-lost", "to-terus"),
    fixed("single-stake-settled", "as-kapala"),
    choice("player-wins", "as-dealer-would", "kapala", "both-stakes"),
    choice("ties", "stand-off", "dealer-wins"),
    choice("both-out", "stand-off", "dealer-wins"),
    fixed("played-for", "counters"),
    integer("match-rounds", 1, 10),
)
