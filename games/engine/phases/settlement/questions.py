"""What is asked about stakes, the winning of a deal and its score."""

from games.engine.core.questions import values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import answered, boolean, choice, integer, yes
from games.engine.core.questions.question import Question
from games.engine.phases import slugs
from games.engine.phases.questions import (
    contracts,
    declarer_plays_for_pot,
    hands,
    has_begging,
    has_declarer,
    plays_for_pot,
)
from games.engine.phases.settlement.row_questions import DECLARATIONS, PAYMENTS


def _payments_name(a: Answers, *words: str) -> bool:
    """Whether any row of `payments` has one of these for a party, a condition or a measure."""
    for payment in a.get("payments", []):
        named = [payment.get(column) for column in ("who", "measure", "per", "times")]
        if {*named, *payment.get("if", []), *payment.get("unless", [])} & set(words):
            return True
    return False


def _needs_winner(a: Answers) -> bool:
    if has_declarer(a) and a.get("all-pass") != "played-out":
        return False
    is_paid = a.get("deal-score") == "for-winning" or (plays_for_pot(a) and not has_declarer(a))
    return is_paid or _payments_name(a, "winner", "losers", "wins", "decided", "after-tie")


def _may_be_level(a: Answers) -> bool:
    """Two sides cannot share an odd number of tricks evenly."""
    two_sides = hands(a) == 2 or a.get("partnerships") == "two-pairs"
    is_plain = not a.get("drawing") and a.get("follow-suit") != "no-suits"
    by_tricks = a.get("what-counts") == "tricks" or "tricks" in a.get("deal-won-by", "")
    return not (by_tricks and two_sides and is_plain and a.get("hand-size", 0) % 2)


def _may_tie(a: Answers) -> bool:
    task = a.get("deal-won-by", "last-trick")
    is_majority = task == "enough-tricks" and a.get("winning-number", 0) * 2 > a.get("hand-size", 0)
    if task in ("last-trick", "claimed-points") or is_majority:
        return False
    return _may_be_level(a) and not _stops_before_a_tie(a)


def _stops_before_a_tie(a: Answers) -> bool:
    """Whether some side has been asked to stop, which settles the deal, before two can be level."""
    if slugs.TRICKS_TO_STOP not in a or a.get("follow-suit") == "no-suits":
        return False
    sides = 2 if a.get("partnerships") == "two-pairs" else hands(a)
    # Of two who end level on tricks, one had as many before the last trick.
    tricks = a.get("hand-size", 0) - ("tricks" not in a.get("deal-won-by", ""))
    return bool(tricks > sides * (a[slugs.TRICKS_TO_STOP] - 1))


def _has_goal(a: Answers, goal: str) -> bool:
    usual = a.get(slugs.DECLARERS_GOAL, {}).get("goal")
    return any(contract.get("goal", usual) == goal for contract in contracts(a))


def _may_stand(a: Answers) -> bool:
    """Whether a declarer who plays for the pot may do so on the hand as dealt."""
    return declarer_plays_for_pot(a) and not all(c.get("exchanges") for c in contracts(a))


def _counts_chiefs(a: Answers) -> bool:
    return bool(a.get(slugs.CHIEFS_COUNTED, "none") != "none")


def _pays_for_sweep(a: Answers) -> bool:
    return bool(a.get(slugs.SWEEP_PAYMENT, "nothing") != "nothing")


def _has_premium(a: Answers) -> bool:
    return bool(a.get("standing-premium") or a.get(slugs.CHIEFS_PAID) == "with-premium")


def _scores_in_steps(a: Answers) -> bool:
    steps = len(a.get("payments", [])) + len(a.get("declarations", []))
    steps += (a.get("deal-score") != "payments") + has_begging(a)
    return "target-score" in a and steps > 1


OBJECT = (
    choice("what-counts", "tricks", "card-points", core=True),
    choice("deal-score", "all-points", "excess", "difference", "for-winning", "pot", "payments"),
    choice("score-aim", "highest", "lowest", when=answered("deal-score", "all-points", "payments")),
    integer("greater-counter", 1, 100, when=declarer_plays_for_pot),
    integer("stake", 1, 100, when=plays_for_pot),
    integer("eldest-fee", 0, 30, when=declarer_plays_for_pot),
    choice("out-of-chips", "match-ends", "on-account", when=plays_for_pot),
    integer("starting-chips", 1, 1000, when=answered("out-of-chips", "match-ends")),
)

_WINNING = (
    choice(
        "deal-won-by",
        *("most-tricks", "enough-tricks", "last-trick", "most-points", "enough-points"),
        "claimed-points",
        when=_needs_winner,
        core=True,
    ),
    integer(
        "winning-number",
        1,
        1000,
        when=answered("deal-won-by", "enough-tricks", "enough-points", "claimed-points"),
    ),
    choice(
        slugs.DRAWN_DEAL,
        *("each-has-a-trick", "only-if-level"),
        when=lambda a: (
            plays_for_pot(a) and "deal-won-by" in a and a.get("hand-size", 0) >= hands(a)
        ),
    ),
    choice("ties", "stand-off", "first-wins", "dealer-wins", "dealer-loses", when=_may_tie),
    choice(
        "tied-deal",
        *("no-score", "next-doubled"),
        when=lambda a: a.get("deal-score") in ("excess", "difference") and _may_be_level(a),
    ),
    choice(
        slugs.PLURALITY_WINS,
        *("always", "taking-in", "never"),
        when=lambda a: _has_goal(a, "most-tricks") and hands(a) > 2,
    ),
    integer("win-score", 1, 100, when=answered("deal-score", "for-winning")),
    integer(
        slugs.PLAYING_ON_SCORE,
        1,
        100,
        when=lambda a: "win-score" in a and slugs.TRICKS_TO_STOP in a,
    ),
)

_POT = (
    boolean("standing-takes-pot", when=_may_stand),
    boolean("sweep-takes-pot", when=answered("standing-takes-pot", False)),
    integer("standing-premium", 0, 30, when=_may_stand),
    choice(
        slugs.CHIEFS_COUNTED,
        *("none", "each-one", "unbroken-run", "broken-run"),
        when=lambda a: (
            a.get("top-trumps") and (declarer_plays_for_pot(a) or _payments_name(a, "chief-trumps"))
        ),
    ),
    integer(
        "chief-trumps", 1, 12, when=lambda a: _counts_chiefs(a) or a.get(slugs.CHIEFS_HELD_BACK)
    ),
    integer(slugs.CHIEF_FEE, 0, 30, when=lambda a: _counts_chiefs(a) and declarer_plays_for_pot(a)),
    choice(slugs.CHIEFS_PAID, "with-premium", "win-or-lose", when=yes(slugs.CHIEF_FEE)),
    choice(
        slugs.SWEEP_PAYMENT, "nothing", "half-pot", "greater-counter", when=declarer_plays_for_pot
    ),
    boolean("sweep-and-premium", when=lambda a: _pays_for_sweep(a) and _has_premium(a)),
    choice(
        slugs.SWEEP_MISSED,
        *("no-penalty", "pays-the-same"),
        when=lambda a: _pays_for_sweep(a) and a.get(slugs.SWEEP_ANNOUNCED, {}).get("announced"),
    ),
    choice(slugs.DECLARER_LOSES, "matches-pot", "nothing", when=declarer_plays_for_pot),
    boolean(slugs.OPPONENT_TAKES_POT, when=declarer_plays_for_pot),
    integer(slugs.FORFEIT_MULTIPLE, 0, 10, when=declarer_plays_for_pot),
    choice(slugs.FORFEIT, "standing", "taking-in", when=yes(slugs.FORFEIT_MULTIPLE)),
    choice("pot-unwon", "stays-and-grows", "returned", when=plays_for_pot),
)

SETTLEMENT = (DECLARATIONS, PAYMENTS, *_WINNING, *_POT)

GAME = (
    choice("counting-out", "all-together", "in-order", when=_scores_in_steps),
    Question("game-values", values.NUMBERS, bounds=(0, 100), when=answered("match-end", "rubber")),
    integer("rubber-bonus", 0, 100, when=lambda a: a.get("game-values", [0])[0]),
)
