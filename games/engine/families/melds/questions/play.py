"""How a turn goes, how cards are laid down, and how a deal ends."""

from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import answered, boolean, choice, integer
from games.engine.core.questions.question import Condition

#: A card is turned up, and each player in turn may lay it in a group or let it go.
OFFERED = answered("draw-and-discard", "use-or-pass")
DRAWN = answered("draw-and-discard", "draw-first", "discard-first")
LAID = answered("going-out", "last-card-thrown", "last-card-gone")
KEPT_CLOSED = answered("going-out", "when-complete", "with-drawn-card")
WON_BY_DRAWING = answered("going-out", "with-drawn-card")
KNOCKED = answered("winning-hands", "few-loose")
TAKEN = answered("taking-discards", "top-card", "several")
RESTOCKED = answered("stock-out", "reshuffle", "turned-over")


def _adds(way: Condition) -> Condition:
    """That the deal is played in this way, with groups that can grow."""
    return lambda a: way(a) and ("shortest-run" in a or a.get("largest-set", 3) > 3)


def _has_a_turn_limit(answers: Answers) -> object:
    return DRAWN(answers) or RESTOCKED(answers)


TURNS = (
    choice("first-turn", "dealer", "after-dealer", when=lambda a: not a.get("dealer-sits-out")),
    choice("draw-and-discard", "draw-first", "discard-first", "use-or-pass", core=True),
    choice(
        "taking-discards",
        *("never", "top-card", "several"),
        when=answered("draw-and-discard", "draw-first"),
    ),
    boolean("discard-starter", when=TAKEN),
    choice("stock-out", "reshuffle", "turned-over", "deal-void", "hands-stand"),
    choice("winning-hands", "listed-shapes", "all-in-groups", "few-loose", when=DRAWN, core=True),
    choice(
        "going-out",
        *("when-complete", "with-drawn-card", "last-card-thrown", "last-card-gone"),
        when=answered("winning-hands", "listed-shapes", "all-in-groups"),
        core=True,
    ),
)

LAYING = (
    choice("laying-limit", "any", "one", "one-or-all", when=LAID),
    choice("adding-to-groups", "own-groups", "any-group", "never", when=_adds(LAID)),
    choice(
        "wild-in-runs",
        *("stays", "moved-once"),
        when=lambda a: (
            a.get("suitless-cards") == "wild"
            and "shortest-run" in a
            and (a.get("adding-to-groups", "never") != "never")
        ),
    ),
    boolean("borrowing", when=lambda a: OFFERED(a) and a.get("meld-groups") == "sets-and-runs"),
    choice("forcing", "never", "not-with-own-discard", "with-any-card", when=_adds(OFFERED)),
)

ENDING = (
    choice("dealt-complete", "wins-at-once", "wins-double", when=KEPT_CLOSED),
    boolean("winning-discard", when=lambda a: WON_BY_DRAWING(a) and TAKEN(a)),
    boolean(
        "exposing-sets",
        when=lambda a: WON_BY_DRAWING(a) and TAKEN(a) and "identical-sets" in a,
    ),
    boolean("waiting-call", when=WON_BY_DRAWING),
    choice("closed-win", "nothing-opened", "nothing-taken", when=LAID),
    integer("showdown-limit", 0, 100, when=KNOCKED, core=True),
    boolean("laying-off", when=KNOCKED),
    integer("turn-limit", 1, 1000, when=_has_a_turn_limit),
)
