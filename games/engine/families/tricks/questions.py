"""What is asked of a trick-taking game, in the order of a deal."""

from games.engine.core.questions import common, values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import answered, boolean, choice, integer, row, yes
from games.engine.core.questions.question import Question
from games.engine.phases import slugs
from games.engine.phases.auction import questions as auction
from games.engine.phases.exchange import questions as exchange
from games.engine.phases.questions import (
    counts_points,
    declarer_plays_for_pot,
    hands,
    has_begging,
    has_declarer,
    has_partners,
    has_trumps,
    left_over,
    plays_for_pot,
)
from games.engine.phases.settlement import questions as settlement
from games.engine.phases.trumps import questions as trumps
from games.engine.phases.words import THINGS


def _has_choice(a: Answers) -> bool:
    return bool(a.get("hand-size", 0) > 1)


def _follows(a: Answers) -> bool:
    return a.get("follow-suit") not in (None, "never", "no-suits") and _has_choice(a)


def _covers(a: Answers) -> bool:
    return hands(a) > 2 and (a.get("must-cover") or a.get("follow-suit") == "or-trump-if-beaten")


def _may_draw(a: Answers) -> bool:
    lies_aside = a.get("turned-trump", "drawn-last") not in ("drawn-first", "drawn-last")
    return left_over(a) - lies_aside >= hands(a)


def _has_allied_opponents(a: Answers) -> bool:
    return has_declarer(a) and hands(a) > 2 and _has_choice(a)


def _may_play_on(a: Answers) -> bool:
    is_worth_more = a.get("deal-score") in ("for-winning", "payments")
    return is_worth_more and a.get("what-counts") == "tricks" and _has_choice(a)


def _closes_and_claims(a: Answers) -> bool:
    is_claimed = a.get("deal-won-by") == "claimed-points"
    return bool(is_claimed and a.get("stock-closing") and _has_choice(a))


def _may_reach_target_together(a: Answers) -> bool:
    one_side_scores = a.get("deal-score") in ("excess", "difference", "for-winning")
    has_one_winner = a.get("partnerships") == "two-pairs" or hands(a) == 2 or not has_declarer(a)
    has_extras = a.get("payments") or a.get("declarations") or has_begging(a)
    return bool(has_extras or not (one_side_scores and has_one_winner))


_LEAD = (
    choice("lead", "dealer", "after-dealer", "declarer", "holder-of-card"),
    Question("opening-card", values.CARD_SET, when=answered("lead", "holder-of-card")),
    choice(
        "trump-lead",
        *("free", "first-trick", "always", "always-best-first"),
        when=lambda a: has_trumps(a) and _has_choice(a) and a.get("trump-card") != "first-lead",
    ),
    choice(
        "unbroken-suit",
        *("none", "spades", "hearts", "diamonds", "clubs"),
        when=lambda a: (
            counts_points(a) and _has_choice(a) and a.get("trump-lead", "free") == "free"
        ),
    ),
    Question(
        "breaking-cards", values.CARD_SET, when=lambda a: a.get("unbroken-suit", "none") != "none"
    ),
    boolean("first-trick-points", when=lambda a: counts_points(a) and _has_choice(a)),
)

_DUTIES = (
    choice(
        "follow-suit", "always", "or-trump", "or-trump-if-beaten", "never", "no-suits", core=True
    ),
    boolean(slugs.CHIEFS_HELD_BACK, when=lambda a: _follows(a) and a.get("top-trumps")),
    choice(
        slugs.CHIEFS_FORCED_BY,
        *("higher-lead", "higher-in-trick"),
        when=lambda a: a.get(slugs.CHIEFS_HELD_BACK) and hands(a) > 2,
    ),
    boolean("must-cover", when=_follows),
    choice(
        "cover-target",
        *("previous-card", "winning-card", "winning-trump"),
        when=lambda a: _follows(a) and _covers(a),
    ),
    boolean("partner-exempts-cover", when=lambda a: a.get("must-cover") and has_partners(a)),
    boolean("must-trump", when=lambda a: _follows(a) and has_trumps(a)),
    boolean("partner-exempts-trump", when=lambda a: a.get("must-trump") and has_partners(a)),
    choice(
        "overtrump",
        *("any-trump", "higher-else-lower", "higher-else-free"),
        when=lambda a: a.get("must-trump") and hands(a) > 2,
    ),
    choice(
        "off-suit-card",
        *("face-up", "face-down"),
        when=lambda a: (
            a.get("what-counts") == "tricks"
            and a.get("follow-suit") != "no-suits"
            and not has_trumps(a)
            and "called-ranks" not in a
        ),
    ),
)

_STOCK = (
    boolean("drawing", when=_may_draw),
    boolean("duties-while-drawing", when=lambda a: a.get("drawing") and _follows(a)),
    boolean("stock-closing", when=yes("drawing")),
    Question(
        "swapping-ranks",
        values.RANK_SET,
        when=lambda a: a.get("drawing") and a.get("turned-trump") == "drawn-last",
    ),
    choice(
        "revoke",
        *("taken-back", "doubles-pot"),
        when=lambda a: plays_for_pot(a) and _follows(a) and not a.get("drawing"),
    ),
    boolean("renounce-prevented", when=answered("revoke", "doubles-pot")),
)

_CALLS = (
    boolean(slugs.ASKING, when=_has_allied_opponents),
    row(
        slugs.SWEEP_ANNOUNCED,
        boolean("announced", label="It must be announced"),
        integer("before-trick", 1, 26, when=yes("announced"), label="On leading to which trick"),
        wording=lambda when: (
            f"it is announced before trick {when['before-trick']}"
            if when["announced"]
            else "it need not be announced"
        ),
        when=lambda a: declarer_plays_for_pot(a) and _has_choice(a),
    ),
    choice(slugs.PLAYING_ON, "no-choice", "play-for-all", when=_may_play_on),
    integer(slugs.TRICKS_TO_STOP, 1, 25, when=answered(slugs.PLAYING_ON, "play-for-all")),
    choice(
        slugs.WHO_DECIDES,
        *("takers-partner", "taker"),
        when=lambda a: slugs.TRICKS_TO_STOP in a and a.get("partnerships") == "two-pairs",
    ),
    boolean(slugs.PLAYING_ON_LATE, when=answered(slugs.TRICKS_TO_STOP)),
)

_POINTS = (
    Question("card-points", values.RANK_POINTS, bounds=(0, 30), when=counts_points, core=True),
    trumps.EXTRA_CARD_POINTS,
    integer("trick-bonus", 0, 10, when=counts_points),
    choice(
        "bonus-tricks", "every-trick", "tricks-with-blanks", "each-blank", when=yes("trick-bonus")
    ),
    integer("last-trick-points", 0, 30, when=counts_points),
    integer("marriage-points", 0, 100, when=lambda a: counts_points(a) and _has_choice(a)),
    integer(
        "trump-marriage-points", 0, 200, when=lambda a: a.get("marriage-points") and has_trumps(a)
    ),
    integer(
        "going-out-points",
        0,
        1000,
        when=lambda a: (
            counts_points(a)
            and not has_declarer(a)
            and a.get("deal-score") in ("for-winning", "pot", "payments")
        ),
    ),
    choice(
        "leftover-points",
        *("nobody", "declarer", "last-trick"),
        when=lambda a: counts_points(a) and left_over(a) > 0 and not a.get("drawing"),
    ),
)

QUESTIONS = (
    common.players(10),
    common.DEALER_SITS_OUT,
    common.partnerships("none", "two-pairs", "declarer-against-rest").as_core(),
    *common.PACK,
    common.PACK_COPIES,
    *trumps.ORDER,
    auction.AUCTION,
    *settlement.OBJECT,
    common.next_dealer(),
    *common.DEAL,
    *trumps.MAKING,
    *auction.BIDDING,
    *trumps.PROMOTED,
    *exchange.EXCHANGE,
    *auction.PARTNERS,
    *_LEAD,
    *_DUTIES,
    *_STOCK,
    *_CALLS,
    *_POINTS,
    *settlement.SETTLEMENT,
    boolean("closing-before-draw", when=_closes_and_claims),
    *common.match_end(
        "rounds", "deals", "target-score", "rubber", may_tie=_may_reach_target_together
    ),
    *settlement.GAME,
    common.local_names(THINGS),
)
