"""What is asked about bidding, contracts and partners."""

from games.engine.core.notation import CARDS_BY_CODE, card_name, counted, in_words
from games.engine.core.questions import values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import (
    answered,
    boolean,
    choice,
    integer,
    labelled,
    row,
    table,
    yes,
)
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import Row
from games.engine.phases import slugs
from games.engine.phases.questions import (
    contracts,
    declarer_plays_for_pot,
    hands,
    has_declarer,
    left_over,
)
from games.engine.phases.trumps.questions import SUIT_LABELS

_GOALS = {
    "tricks": "take at least so many tricks",
    "few-tricks": "take at most so many tricks",
    "most-tricks": "take more tricks than any opponent",
    "points": "count at least so many points",
    "most-points": "count more points than the opponents together",
}
_HELP = {
    "called-card": "with the holder of a called card for partner",
    "volunteer": "with a partner who accepts",
    "bought-card": "alone, having asked for a card and given another for it",
}
_TRUMPS = {
    "turned": "in the turned suit",
    "named": "in a suit named afterwards",
    "named-in-bid": "in a suit named in the bid",
    "named-by-partner": "in a suit that the partner names",
    "first-lead": "in the suit first led",
    "none": "with no trumps",
    **{suit: f"in {suit}" for suit in SUIT_LABELS},
}
_TERMS = {
    "exchanges": "changing cards",
    "leads": "with the first lead",
    "open": "with the hand laid open after the first trick",
    "stops": "played only until it is decided",
    "forced": "only when all have passed",
}
_NUMBER = integer(
    "number", 0, 1000, when=answered("goal", "tricks", "few-tricks", "points"), label="How many"
)


def goal_words(task: Row) -> str:
    number = task.get("number", 0)
    goal = _GOALS[task["goal"]].replace("so many tricks", counted(number, "trick"))
    return goal.replace("so many points", counted(number, "point")).replace("at most 0 ", "no ")


def _contract(contract: Row) -> str:
    barred = contract.get("barred-suit", "").replace("turned", "the turned suit")
    own = contract.get("own-tricks")
    forcing = in_words([card_name(CARDS_BY_CODE[code]) for code in contract.get("forced-by", [])])
    if forcing:
        contract = contract | {"forced": False}
    terms = [
        f"to {goal_words(contract)}" if "goal" in contract else "",
        _HELP.get(contract.get("help", ""), ""),
        _TRUMPS.get(contract.get("trumps", ""), ""),
        f"not in {barred}" if barred else "",
        *(words for name, words in _TERMS.items() if contract.get(name)),
        f"forced on the holder of the {forcing} unless outbid" if forcing else "",
        "on the hand as dealt" if contract.get("exchanges") is False else "",
        f"in round {contract['round']} of the bidding" if "round" in contract else "",
        f"paying alone for a loss with fewer than {counted(own, 'trick')}" if own else "",
        f"worth {contract['value']}" if "value" in contract else "",
    ]
    return ", ".join([f"“{contract['name']}”, of rank {contract['rank']}", *filter(None, terms)])


def _bid(a: Answers) -> list[Row]:
    return [contract for contract in contracts(a) if not contract.get("forced")]


def _has_ranks(a: Answers) -> bool:
    heights = {(contract.get("round", 1), contract["rank"]) for contract in _bid(a)}
    return len(heights) > len({round_ for round_, _ in heights})


def _may_be_overcalled(a: Answers) -> bool:
    return bool(a.get("standing-overcalls") or a.get("request-overcall") == "higher-suit")


def _has_help(a: Answers, *kinds: str) -> bool:
    return any(contract.get("help") in kinds for contract in contracts(a))


def _names_suits(a: Answers) -> bool:
    usual = a.get("trump-card")
    return any(
        c.get("trumps", usual) == "named-in-bid" or ("trumps" not in c and usual == "named")
        for c in _bid(a)
    )


def _calls_after_trumps(a: Answers) -> bool:
    """Whether any card is a trump by the time that one is called."""
    always = any(each["which"] == "card" for each in a.get("top-trumps", []))
    too_late = () if always else ("named-by-partner", "first-lead")
    return any(
        contract.get("trumps", a.get("trump-card")) not in ("none", *too_late)
        for contract in contracts(a)
        if contract.get("help") in ("called-card", "bought-card")
    )


AUCTION = choice(
    "auction",
    *("none", "contracts", "tricks-each", "play-or-pass"),
    when=lambda a: a.get("partnerships") != "declarer-against-rest",
)

_CONTRACTS = table(
    "contracts",
    Question("name", values.NAME, label="What is said to bid it"),
    integer("rank", 1, 60, label="Its rank: a higher one outbids it"),
    labelled("goal", _GOALS, optional=True, label="What it takes, if not the usual"),
    _NUMBER,
    labelled("help", _HELP, optional=True, label="What help the declarer has"),
    integer(
        "own-tricks",
        1,
        26,
        when=answered("help", "called-card", "volunteer"),
        optional=True,
        label="Tricks that the declarer must take, or pay for the partner too",
    ),
    labelled("trumps", _TRUMPS, optional=True, label="Trumps, if not made as usual"),
    labelled(
        "barred-suit",
        {"turned": "the turned suit", **SUIT_LABELS},
        optional=True,
        label="A suit that may not be named",
    ),
    boolean("exchanges", optional=True, label="The declarer changes cards"),
    boolean("leads", optional=True, label="The declarer leads, whoever usually does"),
    boolean("open", optional=True, label="The hand is laid open after the first trick"),
    boolean(
        "stops",
        when=answered("goal", "tricks", "few-tricks"),
        optional=True,
        label="Play stops once it is decided",
    ),
    integer("round", 1, 3, optional=True, label="The round of bidding, if not the first"),
    boolean("forced", optional=True, label="It is not bid, but forced when all pass"),
    Question(
        "forced-by",
        values.CARD_SET,
        when=yes("forced"),
        optional=True,
        label="Cards whose holder must play it even over a lower bid",
    ),
    integer("value", 1, 1000, optional=True, label="Its value, for payments"),
    key=("name",),
    wording=_contract,
    least_rows=1,
    when=has_declarer,
)

BIDDING = (
    _CONTRACTS,
    row(
        slugs.DECLARERS_GOAL,
        labelled("goal", _GOALS, label="The declarer must"),
        _NUMBER,
        wording=goal_words,
        when=lambda a: any("goal" not in contract for contract in contracts(a)),
        core=True,
    ),
    choice(
        "first-turn",
        *("after-dealer", "dealer"),
        when=lambda a: has_declarer(a) and not a.get("dealer-sits-out"),
    ),
    boolean("standing-overcalls", when=_has_ranks),
    choice("request-overcall", "higher-suit", "not-by-suit", when=_names_suits),
    Question(
        "suit-order",
        values.CHOICE_ORDER,
        tuple(SUIT_LABELS),
        when=answered("request-overcall", "higher-suit"),
    ),
    boolean("request-again", when=_may_be_overcalled),
    boolean("bid-held", when=lambda a: a.get("request-again")),
    boolean("late-acceptance", when=lambda a: _has_help(a, "volunteer")),
    integer("pass-fee", 0, 30, when=declarer_plays_for_pot),
    boolean("late-pass-pays", when=answered("pass-fee")),
    choice(
        "all-pass",
        *("deal-passes", "same-dealer", "last-must-bid", "holder-must-play", "played-out"),
        when=has_declarer,
    ),
    Question("forcing-cards", values.CARD_SET, when=answered("all-pass", "holder-must-play")),
    choice("all-pass-trumps", "none", *SUIT_LABELS, when=answered("all-pass", "played-out")),
    boolean("bids-may-add-up", when=answered("auction", "tricks-each")),
    boolean(
        "spare-hand",
        when=lambda a: a.get("auction") == "play-or-pass" and left_over(a) >= a.get("hand-size", 1),
    ),
    boolean("fresh-pot-binds", when=answered("auction", "play-or-pass")),
    boolean(
        "fresh-pot-spare-hand", when=lambda a: a.get("fresh-pot-binds") and a.get("spare-hand")
    ),
    choice(
        "fresh-pot-trumps",
        *("at-the-deal", "at-first-void"),
        when=lambda a: a.get("fresh-pot-binds") and a.get("turned-trump") == "set-aside",
    ),
    choice(
        "dropping-out",
        *("anyone", "after-eldest", "after-eldest-who-returns"),
        when=answered("auction", "play-or-pass"),
    ),
    boolean(
        "last-must-defend",
        # Of two, the eldest would have bound the other already, or left them nobody to play.
        when=lambda a: (
            a.get("auction") == "play-or-pass"
            and (hands(a) > 2 or a.get("dropping-out") != "after-eldest")
        ),
    ),
    boolean(
        "playing-for-the-pot",
        when=lambda a: a.get("spare-hand") and a.get("last-must-defend") is False,
    ),
    integer("declining-fee", 0, 30, when=answered("auction", "play-or-pass")),
    boolean(
        "all-tricks-call",
        when=lambda a: a.get("auction") == "play-or-pass" and a.get("deal-score") == "payments",
    ),
)

PARTNERS = (
    Question(
        "called-ranks", values.RANK_ORDER, when=lambda a: _has_help(a, "called-card", "bought-card")
    ),
    boolean("called-trump", when=_calls_after_trumps),
    boolean("called-own", when=lambda a: _has_help(a, "called-card")),
    choice(
        "going-alone",
        *("never", "with-the-bid", "either-partner", "after-exchange"),
        when=lambda a: has_declarer(a) and a.get("partnerships") == "two-pairs" and hands(a) > 2,
    ),
)
