"""The questions of the table, the stakes, the deal, the betting and the end of the match."""

from dataclasses import replace

from games.engine.core.questions import common, values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import answered, boolean, choice, integer, yes
from games.engine.core.questions.question import Question
from games.engine.families.vying import slugs
from games.engine.families.vying.calls import CONTESTS, LARGEST_SUM
from games.engine.families.vying.questions.conditions import (
    hand_size,
    has_blind,
    has_pool,
    has_several_contests,
    has_wagers,
    is_bet_on,
)

LARGEST_HAND = 7
LARGEST_STAKE = 100

_deals_on = answered("old-hands", "face-up")
_has_limit = answered("bets-limited-by", "limit")
_has_table_stakes = answered("bets-limited-by", "table-stakes")
_stays_in = answered("opening-pass", "stays-in")
_is_carried = answered("unopened-pool", "carried")


def _most_exchangeable(answers: Answers) -> int:
    if answers.get("exchange-between-bets"):
        return hand_size(answers)
    early = answers.get("exchange-before-betting")
    return hand_size(answers) - answers.get("cards-held-back", 0) if early else 0


def _may_tie(answers: Answers) -> bool:
    if has_pool(answers):
        return answers.players > 2
    return bool(answers.get("target-reached") == "end-of-deal")


TABLE = (
    common.players(12),
    common.partnerships("two-pairs", "none"),
    *common.PACK,
    Question("contest-order", values.CHOICE_ORDER, tuple(CONTESTS), core=True),
    choice("contest-claim", "claim-contest-or-pass", "bet-see-or-raise", core=True),
    Question(
        "unbet-contests",
        values.CHOICE_SET,
        tuple(CONTESTS),
        when=lambda a: has_pool(a) and has_several_contests(a),
    ),
)

STAKES = (
    choice("bets-limited-by", "limit", "table-stakes", when=has_pool),
    integer("starting-chips", 1, LARGEST_SUM, when=_has_table_stakes),
    integer("stake-limit", 1, LARGEST_STAKE, when=lambda a: has_wagers(a) or _has_limit(a)),
    integer("contest-stake", 0, LARGEST_STAKE, when=has_pool),
    choice("blind", "none", "dealer", "dealer-names-it", "after-dealer", when=has_pool),
    integer("blind-size", 1, LARGEST_STAKE, when=answered("blind", "dealer", "after-dealer")),
    boolean("straddles", when=has_blind).asked_when(
        lambda a: 2 * a.get("blind-size", 1) <= a.get("stake-limit", LARGEST_SUM)
    ),
)

DEALING = (
    replace(common.HAND_SIZE, bounds=(1, LARGEST_HAND)),
    *common.DEAL[1:],
    integer("dealt-face-up", 0, LARGEST_HAND),
    choice("turned-card", "none", "stays-on-stock"),
    choice("old-hands", "gathered", "face-up"),
    choice("last-of-stock", "left-unseen", "shown-by-agreement", "played", when=_deals_on),
    common.next_dealer("next-player-each-pack"),
    boolean("ruined-player-deals", when=_has_table_stakes).asked_when(
        answered("next-dealer", "next-player")
    ),
    choice("first-turn", "after-dealer", "dealer", when=lambda a: not has_blind(a)),
    boolean(slugs.THROW_IN),
    choice(slugs.THROWN_IN_CARDS, "whole-pack", "this-deal", when=yes(slugs.THROW_IN)).asked_when(
        _deals_on
    ),
    choice("all-pass", "same-dealer", "deal-passes", when=yes(slugs.THROW_IN)),
    boolean("exchange-before-betting"),
    integer("cards-held-back", 0, LARGEST_HAND - 1, when=yes("exchange-before-betting")).asked_when(
        lambda a: hand_size(a) > 1 and not a.get("dealt-face-up")
    ),
    boolean("exchange-between-bets", when=has_pool),
    integer("most-exchanged", 1, LARGEST_HAND, when=lambda a: _most_exchangeable(a) > 1),
)

BETTING = (
    boolean(slugs.BLUFFING, when=is_bet_on("combination")),
    choice("opening-pass", "stays-in", "drops-out", when=has_pool),
    boolean("blind-may-raise", when=lambda a: has_blind(a) and not _stays_in(a)),
    integer("most-raises", 1, 50, when=_has_limit),
    boolean("passing-the-word", when=lambda a: has_pool(a) and a.players > 2),
    choice("word-begins-with", "last-bettor", "each-in-turn", when=yes("passing-the-word")),
    choice("word-passed-to", "next-player", "everyone", when=yes("passing-the-word")),
    choice("unopened-pool", "carried", "dealer-takes", "hands-shown", when=_stays_in),
    integer("unopened-fee", 0, LARGEST_STAKE, when=_is_carried),
    boolean("dealer-may-compel", when=lambda a: _is_carried(a) and a.get("exchange-between-bets")),
    integer("compulsion-fee", 0, LARGEST_STAKE, when=yes("dealer-may-compel")),
    boolean("unmet-takes-pool", when=yes("contest-stake")),
    integer("unmet-fee", 0, LARGEST_STAKE, when=has_pool),
    choice(
        "unmet-fee-from", "each-other-player", "last-to-refuse", when=yes("unmet-fee")
    ).asked_when(lambda answers: answers.players > 2),
    boolean(slugs.WAGER_RAISED, when=lambda a: has_wagers(a) and a.get("stake-limit", 0) > 1),
    boolean(slugs.BARTER, when=has_wagers),
    boolean(slugs.BARTER_KEPT, when=lambda a: a.get(slugs.BARTER) and has_several_contests(a)),
    choice("wager-hands", "two-players", "best-of-side", when=has_wagers).asked_when(
        answered("partnerships", "two-pairs")
    ),
)

_MATCH_END = {
    each.name: each
    for each in common.match_end("rounds", "deals", "target-score", may_tie=_may_tie)
}

ENDING = (
    choice("ties", "first-wins", "dealer-wins", "shared", "stand-off"),
    integer("unopposed-claim", 0, LARGEST_STAKE, when=has_wagers),
    integer("declined-wager", 0, LARGEST_STAKE, when=has_wagers),
    choice("points-from", "common-pool", "losers", when=has_wagers),
    *(_MATCH_END[name] for name in ("match-end", "match-rounds", "target-score")),
    choice("target-reached", "at-once", "end-of-deal", when=answered("target-score")).asked_when(
        lambda a: has_wagers(a) and has_several_contests(a)
    ),
    _MATCH_END["target-tie"],
    boolean(slugs.REST, when=lambda a: has_wagers(a) and "target-score" in a),
    choice(slugs.REST_OFFERED, "once-contested", "any-turn", when=yes(slugs.REST)),
    boolean("rest-answered", when=yes(slugs.REST)),
    boolean("rest-cancels-wager", when=yes(slugs.REST)),
    choice(slugs.REST_STAKE, "bettor-needs", "winner-needs", when=yes(slugs.REST)),
    _MATCH_END["deal-limit"],
)
