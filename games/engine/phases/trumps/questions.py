"""What is asked about the order of the cards and about trumps."""

from games.engine.core.notation import CARDS_BY_CODE, RANK_NAMES, card_name
from games.engine.core.questions import values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import answered, choice, integer, labelled, row, table
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import Row
from games.engine.phases import slugs
from games.engine.phases.questions import counts_points, has_trumps
from games.engine.phases.trumps.ranking import SUITS_BY_NAME

SUIT_LABELS = {name: name for name in SUITS_BY_NAME}
_CARD_LABELS = {code: card_name(card) for code, card in CARDS_BY_CODE.items()}
_CARD = labelled("card", _CARD_LABELS, when=answered("which", "card"), label="The card")
_BY_A_HOLDER = ("holder-may-take", "holder-takes-stock", "holder-in-turn-may-take")


def _has_lower_ranks(a: Answers) -> bool:
    settled = {*a.get("top-ranks", []), *a.get("removed-ranks", [])}
    return len(set(a.get("pack-cards", {}).get("ranks", RANK_NAMES)) - settled) > 1


def _has_low_ace(a: Answers) -> bool:
    is_placed = "A" in a.get("top-ranks", []) or "A" in a.get("removed-ranks", [])
    return a.get("lower-ranks") == "by-colour" and not is_placed


def _top_trump(trump: Row) -> str:
    rank = RANK_NAMES.get(trump.get("rank", ""))
    which = {
        "card": f"the {_CARD_LABELS.get(trump.get('card', ''))}",
        "trump-rank": f"the {rank} of the trump suit",
        "colour-rank": f"the {rank} of the other suit of that colour",
        "rank-by-colour": "a card of the trump suit whose rank depends on its colour",
    }[trump["which"]]
    return f"trump number {trump['place']} is {which}"


def _extra_points(extra: Row) -> str:
    which = {
        "suit": f"each card of {extra.get('suit')}",
        "card": f"the {_CARD_LABELS.get(extra.get('card', ''))}",
        "trump-rank": f"the {RANK_NAMES.get(extra.get('rank', ''))} of trumps",
    }[extra["which"]]
    return f"{which} counts {extra['points']}"


ORDER = (
    Question("top-ranks", values.RANK_ORDER),
    choice("lower-ranks", "by-number", "by-colour", "by-colour-high-in-red", when=_has_lower_ranks),
    choice("plain-red-ace", "below-jack", "above-king", when=_has_low_ace),
)

MAKING = (
    choice(
        "trump-card",
        *("last-dealt", "turned-from-stock", "named", "first-lead", "fixed", "none"),
        core=True,
    ),
    choice("trump-suit", *SUITS_BY_NAME, when=answered("trump-card", "fixed")),
    choice(
        "turned-trump",
        *("set-aside", "drawn-last", "drawn-first", "dealer-takes", "dealer-may-take"),
        *_BY_A_HOLDER,
        when=answered("trump-card", "turned-from-stock"),
    ),
    Question(
        "robbing-ranks",
        values.RANK_SET,
        when=answered("turned-trump", *_BY_A_HOLDER),
    ),
)

PROMOTED = (
    table(
        "top-trumps",
        integer("place", 1, 12, label="Its place among the trumps, the highest being 1"),
        labelled(
            "which",
            {
                "card": "one card, whatever is trumps",
                "trump-rank": "a rank of the trump suit",
                "colour-rank": "a rank of the other suit of the same colour",
                "rank-by-colour": "a rank of the trump suit that depends on its colour",
            },
            label="Which card",
        ),
        _CARD,
        labelled(
            "rank",
            RANK_NAMES,
            when=answered("which", "trump-rank", "colour-rank"),
            label="The rank",
        ),
        key=("place",),
        wording=_top_trump,
        when=has_trumps,
    ),
    row(
        slugs.RANK_BY_COLOUR,
        labelled("black", RANK_NAMES, label="In a black suit"),
        labelled("red", RANK_NAMES, label="In a red suit"),
        wording=lambda r: (
            f"the {RANK_NAMES[r['black']]} in black, the {RANK_NAMES[r['red']]} in red"
        ),
        when=lambda a: any(each["which"] == "rank-by-colour" for each in a.get("top-trumps", [])),
    ),
)

EXTRA_CARD_POINTS = table(
    "extra-card-points",
    labelled(
        "which",
        {"suit": "every card of a suit", "card": "one card", "trump-rank": "a trump"},
        label="Which cards",
    ),
    labelled("suit", SUIT_LABELS, when=answered("which", "suit"), label="The suit"),
    _CARD,
    labelled("rank", RANK_NAMES, when=answered("which", "trump-rank"), label="Its rank"),
    integer("points", -100, 100, label="Points, beyond those of its rank"),
    key=("which", "suit", "card", "rank"),
    wording=_extra_points,
    when=counts_points,
)
