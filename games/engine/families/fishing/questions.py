"""What is asked of a fishing game, in the order of a deal."""

from games.engine.core.cards import FULL_PACK
from games.engine.core.questions import common, values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import answered, boolean, choice, integer, yes
from games.engine.core.questions.question import Question
from games.engine.families.fishing import census
from games.engine.families.fishing.lots import HIGHEST_TOTAL
from games.engine.families.fishing.score_questions import SCORING, can_tie_at_target

THINGS = {
    "capture": "taking cards from the table",
    "trail": "laying a card down without taking any",
    "build": "a pile announced at a total",
    "sweep": "clearing the table",
}


def _has_a_stock(answers: Answers) -> bool:
    return census.stock_size(answers) != 0


def _can_refill(answers: Answers) -> bool:
    stock = census.stock_size(answers)
    return stock is None or stock > int(answers.get("stock-card-played", False))


def _has_a_third_card(answers: Answers) -> bool:
    """Whether more cards reach the table than a card that takes and one that is taken."""
    if answers.get("hand-refill") != "never" or answers.get("stock-card-played"):
        return True
    return bool(
        census.hands(answers) * answers.get("hand-size", 2) + answers.get("table-cards", 1) > 2
    )


def _matches_never_wait(answers: Answers) -> bool:
    """Whether cards only match, and a card is never left beside those that it could take."""
    return answers.get("capture-by") == "matching" and answers.get("must-capture") in (
        "with-card-played",
        "whenever-able",
    )


def _several_lots_can_lie(answers: Answers) -> bool:
    if answers.get("capture-by") != "matching":
        return "capture-by" in answers
    two_lots = 2 * answers.get("cards-to-match", 1)
    if _matches_never_wait(answers) and answers.get("table-cards", two_lots) < two_lots:
        return False
    return bool(max(census.rank_sizes(answers), default=two_lots + 1) > two_lots)


def _cards_can_be_left(answers: Answers) -> bool:
    lot = answers.get("cards-to-match", 1)
    return not (
        _matches_never_wait(answers)
        and census.every_card_is_played(answers)
        and answers["table-cards"] <= lot
        and all(size % (lot + 1) == 0 for size in census.rank_sizes(answers))
    )


def _builder_has_a_choice(answers: Answers) -> bool:
    """Whether a builder comes to the next turn with more than the card that takes the build."""
    return bool(answers.get("building")) and (
        answers["hand-size"] > 2 or answers.get("hand-refill") == "after-each-turn"
    )


def _builder_could_trail(answers: Answers) -> bool:
    duty = answers.get("must-capture")
    if duty == "with-card-played":
        return _builder_has_a_choice(answers)
    return bool(answers.get("building")) and duty == "never"


_ADDING = answered("capture-by", "matching-or-adding")

_STOCK = (
    integer("table-cards", 0, 16, by_players=True),
    choice("first-turn", "after-dealer", "dealer", when=lambda a: not a.get("dealer-sits-out")),
    boolean("stock-card-played", when=_has_a_stock),
    choice("hand-refill", "when-all-are-empty", "after-each-turn", "never", when=_can_refill),
    choice("short-round", "shared-out", "left-undealt", when=census.short_round),
)

_CAPTURING = (
    choice("capture-by", "matching", "matching-or-adding", "making-a-total", core=True),
    choice(
        "suitless-rank",
        *("with-aces", "one-rank", "each-its-own"),
        when=lambda answers: census.pack_in_play(answers) & ~FULL_PACK,
    ),
    integer("cards-to-match", 1, 3, when=answered("capture-by", "matching"), core=True),
    integer(
        "capture-total", 2, HIGHEST_TOTAL, when=answered("capture-by", "making-a-total"), core=True
    ),
    Question(
        "capture-values",
        values.RANK_POINTS,
        bounds=(1, HIGHEST_TOTAL),
        when=answered("capture-by", "matching-or-adding", "making-a-total"),
    ),
    Question("second-capture-values", values.RANK_POINTS, bounds=(1, HIGHEST_TOTAL), when=_ADDING),
    choice("must-capture", "never", "with-card-played", "whenever-able"),
    choice(
        "capture-limit", "one-lot", "any-lots", "every-match", when=_several_lots_can_lie
    ).asked_when(_has_a_third_card),
)

_BUILDING = (
    boolean("building", when=lambda a: _ADDING(a) and a.get("hand-size", 0) > 1),
    choice("raising-builds", "never", "not-ones-own", "any", when=yes("building")),
    boolean("double-builds", when=yes("building")),
    boolean("several-builds", when=_builder_has_a_choice),
    boolean(
        "building-for-partner",
        when=lambda a: a.get("building") and a.get("partnerships") == "two-pairs",
    ),
    boolean("builder-may-trail", when=_builder_could_trail),
)

_ENDING = common.match_end("rounds", "deals", "target-score", "rubber", may_tie=can_tie_at_target)

QUESTIONS = (
    common.players(6),
    common.DEALER_SITS_OUT,
    common.partnerships("two-pairs", "none").asked_when(
        lambda a: a.players % 2 == 0 and not a.get("dealer-sits-out")
    ),
    *common.PACK,
    common.PACK_COPIES,
    *common.DEAL,
    *_STOCK,
    *_CAPTURING,
    *_BUILDING,
    choice("last-cards", "last-taker", "nobody", when=_cards_can_be_left).asked_when(
        _has_a_third_card
    ),
    *SCORING,
    *(question for question in _ENDING if question.name != "elimination-score"),
    integer("lurch-score", 0, 2000, when=answered("match-end", "rubber")),
    integer("lurch-games", 2, 5, when=yes("lurch-score")),
    choice(
        "counting-out",
        *("all-together", "in-order", "as-taken"),
        when=lambda a: "target-score" in a and a.get("deal-score") == "all-points",
    ),
    common.next_dealer("lowest-scorer").asked_when(lambda a: a.get("deal-limit") != 1),
    common.local_names(THINGS),
)
