"""The answers that have several parts, with their columns and their words."""

from games.engine.core.notation import RANK_NAMES, card_name, counted, in_words, read_card
from games.engine.core.questions import values
from games.engine.core.questions.kinds import answered, boolean, integer, labelled, row, table
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import Row
from games.engine.families.banking.slugs import SWEEPING_HANDS

MOST_PIPS = 100


def _cards(codes: list[str]) -> str:
    return in_words([f"the {card_name(read_card(code))}" for code in codes], "or")


RANK_PIPS = table(
    "rank-pips",
    labelled("rank", {rank: RANK_NAMES[rank] for rank in "23456789T"}, label="Rank"),
    integer("pips", 0, 10, label="Pips that it counts"),
    key=("rank",),
    wording=lambda r: f"the {RANK_NAMES[r['rank']]} counts {counted(r['pips'], 'pip')}",
)


def _several_aces(answer: Row) -> str:
    if answer["rule"] == "all-free":
        return "every ace keeps its choice of values"
    if answer["rule"] == "all-count-low":
        return f"with {answer['from']} aces or more, each counts low"
    return f"only {counted(answer['from'] - 1, 'ace')} may count high"


SEVERAL_ACES = row(
    "several-aces",
    labelled(
        "rule",
        {
            "all-free": "every ace keeps its choice",
            "all-count-low": "they all count low",
            "later-count-low": "that ace and any more count low",
        },
        label="With several aces",
    ),
    integer(
        "from",
        2,
        4,
        label="From how many",
        when=answered("rule", "all-count-low", "later-count-low"),
    ),
    wording=_several_aces,
)

LOWEST_STAND = row(
    "lowest-stand",
    labelled(
        "rule",
        {"any-total": "on any total", "near-target": "only near the target"},
        label="A player may stand",
    ),
    integer(
        "within", 0, MOST_PIPS, label="Within so many pips", when=answered("rule", "near-target")
    ),
    wording=lambda r: (
        f"a player may stand only within {counted(r['within'], 'pip')} of the target"
        if "within" in r
        else "a player may stand on any total"
    ),
)

_WHO = {"players": "a player other than the dealer", "dealer": "the dealer"}
_DUTIES = {
    "draw": "must draw on {count} or less",
    "stand": "must stand on {count} or more",
    "take-a-card": "must take at least one card",
    "take-a-refused-card": "must take a card if nobody before has taken one",
}
DRAWING_DUTIES = table(
    "drawing-duties",
    labelled("who", _WHO, label="Who"),
    labelled("duty", {k: v.format(count="so many") for k, v in _DUTIES.items()}, label="Duty"),
    integer("count", 0, MOST_PIPS, label="Pips", when=answered("duty", "draw", "stand")),
    key=("who", "duty"),
    wording=lambda r: f"{_WHO[r['who']]} {_DUTIES[r['duty']].format(count=r.get('count'))}",
)

_SHUFFLED = {
    "stock-low": "when the stock runs low",
    "natural": "after a natural",
    "new-dealer": "when the deal passes",
}


def _shuffle(shuffle: Row) -> str:
    if shuffle["occasion"] != "stock-low":
        return f"the whole pack is shuffled {_SHUFFLED[shuffle['occasion']]}"
    if "fewer-than" not in shuffle:
        return "the stock is dealt on to its end, and then made up from the used cards"
    return f"the stock is dealt on until it has fewer than {counted(shuffle['fewer-than'], 'card')}"


SHUFFLES = table(
    "shuffles",
    labelled("occasion", _SHUFFLED, label="The cards are shuffled"),
    integer(
        "fewer-than",
        1,
        200,
        label="Before a deal, if it has fewer cards than",
        optional=True,
        when=answered("occasion", "stock-low"),
    ),
    key=("occasion",),
    wording=_shuffle,
)

_MAY_GO_BANK = {
    "never": "nobody may",
    "in-turn": "each player in turn may",
    "loser-first": "one who has just done so and lost, and then each player in turn, may",
}


def _going_bank(answer: Row) -> str:
    most = answer.get("most-running")
    limit = f", in at most {counted(most, 'deal')} running" if most else ""
    return f"{_MAY_GO_BANK[answer['rule']]} play alone against the whole bank{limit}"


GOING_BANK = row(
    "going-bank",
    labelled("rule", _MAY_GO_BANK, label="Who may play against the whole bank"),
    integer(
        "most-running",
        1,
        10,
        label="In at most so many deals running",
        optional=True,
        when=answered("rule", "in-turn", "loser-first"),
    ),
    wording=_going_bank,
)

SWEEPING = row(
    SWEEPING_HANDS,
    labelled(
        "hands",
        {"named": "only those ranked above the pips", "from-count": "any from a certain count up"},
        label="Which hands",
    ),
    integer("count", 0, MOST_PIPS, label="The lowest count", when=answered("hands", "from-count")),
    wording=lambda r: (
        f"a hand of {r['count']} or better wins both stakes"
        if "count" in r
        else "only a hand ranked above the pips wins both stakes"
    ),
)

TIE_BREAKS = table(
    "tie-breaks",
    labelled(
        "by",
        {"holding": "the hand that holds a certain card", "fewest-cards": "the shorter hand"},
        label="A tie goes to",
    ),
    Question("cards", values.CARD_SET, label="The card", when=answered("by", "holding")),
    integer("place", 1, 2, label="Tried first (1) or second (2)"),
    key=("by",),
    wording=lambda r: (
        f"of equal hands, {'first' if r['place'] == 1 else 'next'} the one with "
        f"{_cards(r['cards']) if r.get('cards') else 'the fewest cards'} wins"
    ),
)

_OCCASIONS = {
    "empty-pot": "whenever the pot is empty, each player",
    "over-target": "one who goes over the target",
    "level-with-dealer": "one who ties with the dealer",
    "best-upturned-card": "for the best card turned up, each other player",
}


def _side_payment(payment: Row) -> str:
    amount = counted(payment["amount"], "counter")
    each = " for each pip over" if payment.get("per-pip") else ""
    payee = "its holder" if "ranks" in payment else f"the {payment.get('to', 'pot')}"
    words = f"{_OCCASIONS[payment['occasion']]} pays {amount}{each} to {payee}"
    if "ranks" in payment:
        top = [_cards([code]) for code in payment.get("top-cards", [])]
        words += f"; the order is {', '.join(top + [RANK_NAMES[r] for r in payment['ranks']])}"
    return words


_FOR_A_CARD = answered("occasion", "best-upturned-card")
SIDE_PAYMENTS = table(
    "side-payments",
    labelled("occasion", _OCCASIONS, label="Who pays"),
    integer("amount", 1, 100, label="Counters"),
    boolean(
        "per-pip",
        label="For each pip over",
        optional=True,
        when=answered("occasion", "over-target"),
    ),
    labelled(
        "to",
        {"pot": "the pot", "dealer": "the dealer"},
        label="Paid to",
        when=answered("occasion", "over-target", "level-with-dealer"),
    ),
    Question("ranks", values.RANK_ORDER, label="Ranks, from high to low", when=_FOR_A_CARD),
    Question(
        "top-cards",
        values.CARD_ORDER,
        label="Cards above them all",
        optional=True,
        when=_FOR_A_CARD,
    ),
    key=("occasion",),
    wording=_side_payment,
)
