"""The questions in order: the table, what cards count, the stakes, the drawing, the settlement."""

from dataclasses import replace

from games.engine.core.questions import common, values
from games.engine.core.questions.kinds import answered, boolean, choice, integer, yes
from games.engine.core.questions.question import Question
from games.engine.families.banking.hands.three_cards import PIPS, RANKABLE
from games.engine.families.banking.questions import conditions as if_
from games.engine.families.banking.questions import rows
from games.engine.families.banking.questions.named_hands import NAMED_HANDS
from games.engine.families.banking.slugs import (
    ALL_PAY,
    FULL_HAND,
    HAND_OVER_TARGET,
    PASSED_BY_A_NATURAL,
    TWO_SIDES,
)

THINGS = {
    "dealt-cards": "the cards that a hand is dealt",
    "first-stake": "the first of two stakes",
    "second-stake": "the second of two stakes",
    "single-stake": "a stake that is laid alone",
    "going-bank": "playing alone against the whole bank",
    "draw": "drawing a card",
    "stand": "drawing no more",
    "early-show": "showing a hand too soon",
    "at-target": "a hand of exactly the target",
    "full-hand": "a hand with all the cards allowed, short of the target",
    "over-target": "a hand that is over the target",
    "out": "a hand that is thrown down unseen",
    "sweeping": "a hand that wins both stakes",
    "stand-off": "a tie in which nobody pays",
}

_TABLE = (
    # Each plays for a stake of their own, so it is the same game however many sit down.
    replace(common.players(26), core=False),
    choice("settlement", "bank", "pool", core=True),
    common.DEALER_SITS_OUT.asked_when(if_.has_pool),
    *common.PACK,
    common.PACK_COPIES,
    *common.DEAL,
    rows.SHUFFLES,
)

_COUNTING = (
    choice("pip-count", "best-total", "tens-deducted", core=True),
    integer("pip-target", 5, rows.MOST_PIPS, when=answered("pip-count", "best-total"), core=True),
    choice("hand-drawing", "none", "to-a-limit", "without-limit", core=True),
    integer("card-limit", 2, 12, when=answered("hand-drawing", "to-a-limit"), core=True),
    integer("court-pips", 0, 10, when=lambda a: if_.has_any(a, "JQK"), core=True),
    rows.RANK_PIPS,
    Question(
        "ace-values",
        values.NUMBERS,
        bounds=(0, 20),
        when=lambda a: if_.has_target(a) and if_.has_any(a, "A"),
        core=True,
    ),
    integer("ace-pips", 0, 9, when=lambda a: if_.by_last_digit(a) and if_.has_any(a, "A")),
    rows.SEVERAL_ACES.asked_when(if_.several_aces_matter),
    choice(
        "ace-as-zero",
        "never",
        "with-court-and-nine",
        "whenever-it-helps",
        when=lambda a: a.get("ace-pips") and if_.can_hold_two(a),
    ),
    NAMED_HANDS,
    Question(
        "hand-ranking", values.RANKING, (*RANKABLE, PIPS), when=if_.compares_three_cards, core=True
    ),
    choice(FULL_HAND, "beats-target", "counts-its-pips", when=if_.can_fill_a_hand),
)

_CHOSEN = answered("stake-choice", "chosen")
_STAKES = (
    choice("stake-choice", "fixed", "chosen", "within-the-bank"),
    choice("bank-opening", "dealers-choice", "highest-bidder", when=if_.has_capital),
    integer("bank-limit", 1, 100, when=if_.has_capital),
    rows.GOING_BANK.asked_when(if_.has_capital),
    integer("stake", 1, 100, when=answered("stake-choice", "fixed")),
    choice("stakes-placed", "before-looking", "after-first-card", "after-looking", when=_CHOSEN),
    integer("stake-limit", 1, 25, when=_CHOSEN),
    boolean("two-stakes", when=_CHOSEN),
    choice("stake-order", "second-not-less", "first-greater", "either").asked_when(
        yes("two-stakes")
    ),
    boolean("single-stake", when=yes("two-stakes")),
    choice("dealer-doubles", "never", "binding", "may-be-refused", when=if_.has_bank).asked_when(
        answered("stakes-placed", "after-first-card", "after-looking")
    ),
    choice(
        "players-hands",
        *("one-each", "one-held-by-first", "one-held-by-highest-stake", *TWO_SIDES),
        when=lambda a: (
            if_.has_bank(a)
            and a.players > 2
            and a.get("stakes-placed", "before-looking") == "before-looking"
        ),
    ),
)

_PLAY = (
    boolean("hands-concealed"),
    choice(
        "cards-face-up",
        *("drawn", "last-dealt", "last-dealt-and-drawn", "all"),
        when=lambda a: a.get("hands-concealed") is False and if_.can_hold_two(a),
    ),
    choice(
        "players-natural",
        *("others-play-on", "hands-compared", *ALL_PAY),
        when=lambda a: (
            if_.has_bank(a) and if_.has_naturals(a) and not if_.one_hand_faces_the_bank(a)
        ),
    ),
    choice("draws-per-turn", "until-passing", "one-card", when=if_.draws),
    choice("draw-from", "top", "bottom", when=if_.draws),
    rows.LOWEST_STAND.asked_when(lambda a: if_.draws(a) and if_.has_target(a)),
    rows.DRAWING_DUTIES.asked_when(if_.draws),
    choice("draw-at-target", "with-an-ace-counted-high", "never", when=if_.can_make_target_softly),
    choice(HAND_OVER_TARGET, "thrown-in-at-once", "kept-until-showing").asked_when(
        lambda a: if_.draws(a) and if_.can_go_over(a)
    ),
    choice("stock-out", "hands-stand", "deal-void", "reshuffle", when=if_.stock_can_run_out),
    choice("showing-penalty", "pays-all-round", "no-showing").asked_when(
        lambda a: if_.draws(a) and "stake" in a and a.get("cards-face-up") != "all"
    ),
    choice("splitting", "never", "once", "repeatedly", when=if_.pairs_can_be_split),
    choice("three-threes", "played", "may-be-thrown", "always-thrown").asked_when(
        lambda a: if_.compares_three_cards(a) and if_.has_any(a, "3")
    ),
    boolean("thirty-is-out", when=if_.thirty_can_go_unranked),
)

_SETTLEMENT = (
    rows.TIE_BREAKS,
    choice("ties", "stand-off", "dealer-wins", "first-wins"),
    choice("both-out", "stand-off", "dealer-wins").asked_when(
        lambda a: if_.can_be_out(a) and not a.get("dealer-sits-out")
    ),
    choice("player-wins", "as-dealer-would", "first-stake", "both-stakes").asked_when(
        lambda a: if_.has_bank(a) and a.get("two-stakes")
    ),
    choice("pool-winnings", "second-if-sweeping", "first-stakes", "both-stakes").asked_when(
        lambda a: if_.has_pool(a) and a.get("two-stakes")
    ),
    rows.SWEEPING.asked_when(
        lambda a: "player-wins" in a or a.get("pool-winnings") == "second-if-sweeping"
    ),
    choice("unwon-stakes", "taken-back", "shared", "left-in-pot", "doubled").asked_when(
        if_.pool_can_go_unwon
    ),
    rows.SIDE_PAYMENTS,
    common.next_dealer(
        *PASSED_BY_A_NATURAL,
        *("next-when-dealer-loses", "previous-when-dealer-loses"),
        *("next-when-bank-is-broken", "by-auction"),
    ),
    integer("bank-grace", 0, 5, when=answered("next-dealer", *PASSED_BY_A_NATURAL)),
    choice("bank-retirement", "never", "offered-in-turn", "offered-to-next", when=if_.bank_lasts),
    boolean("tied-stakes-remain", when=if_.bank_lasts).asked_when(
        lambda a: a.get("ties") == "stand-off" and if_.one_hand_faces_the_bank(a)
    ),
    integer("bank-bid-limit", 1, 25, when=answered("next-dealer", "by-auction")),
    *common.match_end("rounds", "deals"),
)

QUESTIONS = (*_TABLE, *_COUNTING, *_STAKES, *_PLAY, *_SETTLEMENT, common.local_names(THINGS))
