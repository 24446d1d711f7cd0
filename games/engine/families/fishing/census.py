"""What the answers imply about the cards: which there are, which match, and how many are left.

Conditions ask this of answers that may be incomplete. What is not known yet is `None`.
"""

from games.engine.core.cards import (
    FULL_PACK,
    PACK_SIZE,
    SUITS,
    Card,
    Cards,
    count,
    gathered,
    of_ranks,
    only,
    pack_of,
    rank_of,
    spread,
    whole_suit,
)
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.values import Row


def _named(codes: list[str]) -> Cards:
    return gathered([CARDS_BY_CODE[code] for code in codes])


def pack_in_play(answers: Answers) -> Cards:
    """Empty until a pack is chosen."""
    made_of = answers.get("pack-cards")
    if made_of is None:
        return 0
    removed = of_ranks(answers.get("removed-ranks", [])) | _named(answers.get("removed-cards", []))
    return pack_of(made_of["suits"], made_of["ranks"], made_of["extra"]) & ~removed


def copies(answers: Answers) -> int:
    return int(answers.get("pack-cards", {"copies": 1})["copies"] * answers.get("pack-copies", 1))


def hands(answers: Answers) -> int:
    return answers.players - int(answers.get("dealer-sits-out", False))


def sides(answers: Answers) -> int:
    return 2 if answers.get("partnerships") == "two-pairs" else hands(answers)


def stock_size(answers: Answers) -> int | None:
    """When the first card is played."""
    if not pack_in_play(answers) or "hand-size" not in answers or "table-cards" not in answers:
        return None
    dealt: int = hands(answers) * answers["hand-size"] + answers["table-cards"]
    return int(count(pack_in_play(answers))) * copies(answers) - dealt


def short_round(answers: Answers) -> int:
    """The cards left for a last round of dealing, if they are too few to fill the hands."""
    stock = stock_size(answers)
    if stock is None or answers.get("hand-refill") != "when-all-are-empty":
        return 0
    whole: int = hands(answers) * answers["hand-size"]
    turned = whole if answers.get("stock-card-played") else 0
    left = max(0, stock - turned) % (whole + turned)
    return left if left < whole else 0


def every_card_is_played(answers: Answers) -> bool:
    stock = stock_size(answers)
    if stock is None or answers.get("short-round") == "left-undealt":
        return False
    turned = hands(answers) * answers["hand-size"] if answers.get("stock-card-played") else 0
    return stock <= turned or answers.get("hand-refill", "never") != "never"


def matching(answers: Answers, card: Card) -> Cards:
    """The cards that are of one rank with this one."""
    suitless = pack_in_play(answers) & ~FULL_PACK
    rule = answers.get("suitless-rank")
    if rule == "with-aces" and (card >= PACK_SIZE or rank_of(card) == "A"):
        return of_ranks("A") | suitless
    if card < PACK_SIZE:
        return of_ranks(rank_of(card))
    return suitless if rule == "one-rank" else only(card)


def rank_sizes(answers: Answers) -> list[int]:
    """How many cards the pack has of each rank."""
    pack = pack_in_play(answers)
    ranks = {int(matching(answers, card) & pack) for card in spread(pack)}
    return [int(count(rank)) * copies(answers) for rank in ranks]


def cards_of_row(answers: Answers, row: Row) -> Cards:
    """Those that a row of `capture-points` is about."""
    pack = pack_in_play(answers)
    if "suit" in row:
        return pack & whole_suit(SUITS.index(row["suit"]) * 13)
    if "ranks" in row:
        return pack & of_ranks(row["ranks"])
    return pack & _named(row["cards"]) if "cards" in row else pack
