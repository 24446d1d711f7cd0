"""What a deal is worth, who pays it, and when the match ends."""

from dataclasses import replace

from games.engine.core.questions import common, values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import (
    answered,
    boolean,
    choice,
    integer,
    labelled,
    table,
    yes,
)
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import Row
from games.engine.families.melds.questions.groups import (
    copies_of_each,
    is_one_run,
    ranks_in_pack,
    some_shape,
)
from games.engine.families.melds.questions.play import (
    KNOCKED,
    LAID,
    OFFERED,
    RESTOCKED,
    TAKEN,
    WON_BY_DRAWING,
)

# These slugs were released, and so stay, though they were named after one game.
ONE_RUN_DOUBLE = "run-of-seven-double"
COINS_IN_LARGE_COIN = "senes-to-pataca"

THINGS = {
    "coin": "the coin in which stakes are paid",
    "large-coin": "a larger coin",
    "stock": "the stock",
    "discards": "the discards",
    "laid-groups": "the groups that lie face up",
    "loose-cards": "the cards outside any group",
    "identical-set": "a set of identical cards",
    "waiting-call": "the call of a player who lacks one card",
    "closed-win": "a closed win",
    "void-deal": "a deal that nobody wins",
    "game": "one of the games of a match",
}
FEATS = {
    "win": "winning",
    "identical-set": "each set of identical cards",
    "marked-set": "each set of identical cards that have a value of their own, instead",
    "identical-drawn": "winning by drawing the card that a needed identical set lacked",
    "identical-claimed": "winning by claiming such a card from another player",
    "called-win": "winning after a call, with any other card",
}

IN_GAMES = answered("match-end", "games")
_BY_LOSERS = answered("deal-value", "losers-cards")
_BY_WINNER = answered("deal-value", "winners-hand")
_PAID = answered("loser-points", "paid-to-winner")


def _hands_are_counted(answers: Answers) -> object:
    return _BY_LOSERS(answers) or KNOCKED(answers)


def _cards_have_values(answers: Answers) -> object:
    return _hands_are_counted(answers) or answers.get("score-card-counts")


def _may_reach_turn_limit(answers: Answers) -> object:
    """Unless each turn uses a card of a stock that runs out sooner."""
    if "turn-limit" not in answers or RESTOCKED(answers) or TAKEN(answers):
        return "turn-limit" in answers
    pack = answers.get("pack-cards", common.FULL_FRENCH_PACK)
    kinds = len(pack["suits"]) * len(ranks_in_pack(answers)) + pack["extra"]
    hands = answers.players - answers.get("dealer-sits-out", False)
    stock = kinds * copies_of_each(answers) - hands * answers.get("hand-size", 0)
    return answers["turn-limit"] < stock


def _may_be_void(answers: Answers) -> object:
    cut_short = _may_reach_turn_limit(answers) and answers.get("unwon-deal", "void") == "void"
    return cut_short or answers.get("stock-out") == "deal-void" or answers.get("voiding-ranks")


def _may_tie(answers: Answers) -> object:
    """Only where a deal can add to the scores of two sides."""
    all_count = (
        answers.get("stock-out") == "hands-stand" or answers.get("unwon-deal") == "all-count"
    )
    has_three_sides = answers.get("partnerships") == "none"
    if answers.get("loser-points") == "added-to-score":
        return has_three_sides or all_count
    return has_three_sides and (all_count or KNOCKED(answers))


def _has_a_large_coin(answers: Answers) -> bool:
    return any(name["thing"] == "large-coin" for name in answers.get("local-names", []))


def _feat_wording(feat: Row) -> str:
    times = f", and the whole {feat['times']} times over" if "times" in feat else ""
    return f"{feat['points']} for {FEATS[feat['for']]}{times}"


VALUES = (
    choice(
        "deal-value",
        *("losers-cards", "fixed-stake", "winners-hand"),
        when=lambda a: OFFERED(a) or "going-out" in a,
        core=True,
    ),
    integer("stake", 1, 100, when=answered("deal-value", "fixed-stake")),
    choice(
        "loose-cards",
        *("outside-groups", "outside-one-group", "outside-any-run", "outside-begun", "all-in-hand"),
        when=_BY_LOSERS,
    ),
    table(
        "win-points",
        labelled("for", FEATS, label="What earns them"),
        integer("points", 0, 100, label="Points"),
        integer("times", 2, 20, optional=True, label="What the whole is then multiplied by"),
        key=("for",),
        wording=_feat_wording,
        when=_BY_WINNER,
    ),
    integer("score-cards", 0, 30, when=_BY_WINNER),
    boolean("score-card-counts", when=yes("score-cards")),
    boolean("score-card-improves", when=lambda a: a.get("score-cards") and "identical-sets" in a),
    choice(
        "score-cards-for",
        *("every-win", "last-pair"),
        when=lambda a: a.get("score-card-improves") and WON_BY_DRAWING(a),
    ),
    Question("voiding-ranks", values.RANK_SET, when=yes("score-cards")),
    Question("card-points", values.RANK_POINTS, bounds=(0, 30), when=_cards_have_values, core=True),
    Question(
        "marked-cards",
        values.CARD_POINTS,
        bounds=(0, 100),
        when=lambda a: _cards_have_values(a) and a.get("pack-cards", {}).get("extra"),
    ),
    choice("showdown-count", "difference", "whole-count", when=KNOCKED),
    choice("showdown-tie", "caller-wins", "shared", when=KNOCKED),
    integer("undercut-times", 1, 10, when=KNOCKED),
    integer("undercut-penalty", 0, 100, when=KNOCKED),
    boolean(ONE_RUN_DOUBLE, when=some_shape(is_one_run)),
    boolean("closed-win-double", when=LAID),
    choice(
        "unwon-deal",
        *("void", "all-count"),
        when=lambda a: _may_reach_turn_limit(a) and _hands_are_counted(a),
    ),
    choice("loser-points", "paid-to-winner", "credited-to-winner", "added-to-score", core=True),
    integer("point-stake", 1, 100, when=lambda a: _PAID(a) and "stake" not in a),
    integer("void-stake", 0, 100, when=lambda a: _PAID(a) and _may_be_void(a)),
)

_MATCH_END, *_MATCH_LIMITS = common.match_end(*common.MATCH_ENDS, may_tie=_may_tie)

MATCH = (
    replace(_MATCH_END, choices=(*_MATCH_END.choices, "games")),
    integer("game-ends-at", 1, 1000, when=IN_GAMES),
    integer("match-games", 1, 20, when=IN_GAMES),
    integer("game-stake", 0, 10_000, when=IN_GAMES),
    integer("margin-stake", 0, 100, when=IN_GAMES),
    *_MATCH_LIMITS,
    common.local_names(THINGS),
    integer(COINS_IN_LARGE_COIN, 2, 1000, when=_has_a_large_coin),
)
