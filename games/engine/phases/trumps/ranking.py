"""The order and the value of the cards, which may depend on their colour and on the trumps."""

import json
from functools import lru_cache
from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import (
    CARD_KINDS,
    EVERY_CARD,
    NO_CARD,
    NO_CARDS,
    PACK_SIZE,
    RANKS,
    Card,
    Cards,
    count,
    first_of,
    gathered,
    holds,
    of_ranks,
    only,
    rank_of,
    spread,
    whole_suit,
    without_first,
)
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.values import Row
from games.engine.core.unboxed import ByCard
from games.engine.phases.slugs import RANK_BY_COLOUR

#: A suit's place in `SUITS`.
Suit = i64
#: Only the cards that are always trumps. A card of no suit has this for its suit.
UNNAMED: Final = 4
NO_TRUMPS: Final = 5
SUITS_BY_NAME: Final[dict[str, int]] = {"spades": 0, "hearts": 1, "diamonds": 2, "clubs": 3}

_NUMBERS_DOWNWARD: Final = "T98765432A"
_TRUMP_WORTH: Final = 30
#: All that a `Ranking` is told.
_QUESTIONS: Final = [
    *("top-ranks", "lower-ranks", "plain-red-ace", "top-trumps", RANK_BY_COLOUR, "chief-trumps"),
    *("follow-suit", "card-points", "extra-card-points"),
]


def suit_index(card: Card) -> Suit:
    return card // 13


def is_red(suit: Suit) -> bool:
    return suit == 1 or suit == 2


def card_of(rank: str, suit: Suit) -> Card:
    return suit * 13 + RANKS.index(rank)


def check_every_rank_is_placed(answers: Answers, pack: Cards) -> None:
    """Unless the order goes by number, an ace that is not placed counts as a one."""
    for rank in "AKQJ" if answers.get("lower-ranks") == "by-number" else "KQJ":
        if rank not in answers["top-ranks"] and pack & of_ranks(rank):
            raise ImpossibleRulesError(
                f"The rank {rank} is in the pack, but top-ranks does not place it and "
                "lower-ranks orders only the numbered cards.",
                ["top-ranks", "lower-ranks", "removed-ranks"],
            )


def plain_order(suit: Suit, answers: Answers) -> list[Card]:
    """From high to low."""
    if suit == UNNAMED:
        return spread(whole_suit(PACK_SIZE))
    top: list[str] = list(answers["top-ranks"])
    if is_red(suit) and answers.get("plain-red-ace") == "above-king":
        top.insert(0, "A")
    low_wins = answers.get("lower-ranks") == (
        "by-colour" if is_red(suit) else "by-colour-high-in-red"
    )
    numbers = _NUMBERS_DOWNWARD[::-1] if low_wins else _NUMBERS_DOWNWARD
    return [card_of(rank, suit) for rank in top + [rank for rank in numbers if rank not in top]]


def promoted(row: Row, suit: Suit, answers: Answers) -> Card:
    """The card that a row of `top-trumps` stands for when this suit is trumps, if any."""
    if row["which"] == "card":
        return CARDS_BY_CODE[row["card"]]
    if suit == UNNAMED:
        return NO_CARD
    if row["which"] == "rank-by-colour":
        return card_of(answers[RANK_BY_COLOUR]["red" if is_red(suit) else "black"], suit)
    return card_of(row["rank"], suit if row["which"] == "trump-rank" else 3 - suit)


def _trump_order(suit: Suit, answers: Answers, pack: Cards) -> list[Card]:
    if suit == NO_TRUMPS:
        return []
    rows: dict[int, Row] = {row["place"]: row for row in answers.get("top-trumps", [])}
    cards: list[Card] = [promoted(rows[place], suit, answers) for place in sorted(rows)]
    if suit != UNNAMED:
        cards += plain_order(suit, answers)
    order: list[Card] = []
    for card in cards:
        if card != NO_CARD and holds(pack, card) and card not in order:
            order.append(card)
    return order


def _points(card: Card, is_trump: bool, answers: Answers) -> i64:
    points: i64 = answers.get("card-points", {}).get(rank_of(card), 0)
    for row in answers.get("extra-card-points", []):
        if row["which"] == "suit":
            fits = suit_index(card) == SUITS_BY_NAME[row["suit"]]
        elif row["which"] == "card":
            fits = card == CARDS_BY_CODE[row["card"]]
        else:
            fits = is_trump and rank_of(card) == row["rank"]
        if fits:
            points += row["points"]
    return points


@mypyc_attr(acyclic=True)
class Standing:
    """All that a trick asks about a card. `beaters` are the higher of its suit, and trumps."""

    def __init__(self, suit: Cards, beaters: Cards, points: i64) -> None:
        self.suit = suit
        self.beaters = beaters
        self.points = points


class Ranking:
    """The pack with one `suit` as trumps. `order` has the trumps from high to low.

    For each card, `suits` has the cards that it is played with as a suit, `higher` those of them
    that beat it, and `places` its place in a sorted hand. `worth` is how loath a bot is to part
    with it, and `strength` what it adds to a hand in a bot's reckoning.
    """

    def __init__(self, suit: Suit, answers: Answers, pack: Cards) -> None:
        self.suit = suit
        self.order = _trump_order(suit, answers, pack)
        self.trumps: Cards = gathered(self.order)
        self.chiefs: Cards = gathered(self.order[: answers.get("chief-trumps", 0)])
        suits: list[Cards] = [NO_CARDS] * CARD_KINDS
        higher: list[Cards] = [NO_CARDS] * CARD_KINDS
        places: list[i64] = [0] * CARD_KINDS
        for place, downward in self._suits_downward(answers, pack):
            above: Cards = NO_CARDS
            whole = gathered(downward)
            for card in downward:
                suits[card], higher[card] = whole, above
                places[card] = place * CARD_KINDS + count(above)
                above |= only(card)
        if answers["follow-suit"] == "no-suits":
            for card in spread(pack):
                suits[card] = pack
                higher[card] = pack & of_ranks(_ranks_above(card, answers))
        self.suits, self.higher, self.places = ByCard(suits), ByCard(higher), ByCard(places)

        every, trumps = spread(EVERY_CARD), self.trumps
        points = [_points(card, holds(trumps, card), answers) for card in every]
        self.points = ByCard(points)
        self.standings: Final = [
            Standing(
                suits[card],
                higher[card] if holds(trumps, card) else higher[card] | trumps,
                points[card],
            )
            for card in every
        ]
        self.counting: Cards = pack & gathered([card for card in every if points[card] > 0])
        self.worth = ByCard([self._worth(card) for card in every])
        self.strength = ByCard([self._strength(card) for card in every])
        self.pack_strength: i64 = self.strength_of(pack)

    def is_trump(self, card: Card) -> bool:
        return holds(self.trumps, card)

    def strength_of(self, cards: Cards) -> i64:
        total: i64 = 0
        while cards:
            total += self.strength[first_of(cards)]
            cards = without_first(cards)
        return total

    def cheapest(self, cards: Cards) -> Card:
        cheapest = first_of(cards)
        while cards := without_first(cards):
            if self.worth[first_of(cards)] < self.worth[cheapest]:
                cheapest = first_of(cards)
        return cheapest

    def dearest(self, cards: Cards) -> Card:
        dearest = first_of(cards)
        while cards := without_first(cards):
            if self.worth[first_of(cards)] > self.worth[dearest]:
                dearest = first_of(cards)
        return dearest

    def _suits_downward(self, answers: Answers, pack: Cards) -> list[tuple[int, list[Card]]]:
        """Each with its place in a sorted hand, where trumps of no suit come first."""
        plain = pack & ~self.trumps
        suits: list[tuple[int, list[Card]]] = [
            (suit + 1, [card for card in plain_order(suit, answers) if holds(plain, card)])
            for suit in range(UNNAMED + 1)
        ]
        return [*suits, (int(self.suit) + 1 if self.suit < UNNAMED else 0, self.order)]

    def _worth(self, card: Card) -> i64:
        worth = self.points[card] - count(self.higher[card])
        return worth + _TRUMP_WORTH if self.is_trump(card) else worth

    def _strength(self, card: Card) -> i64:
        above = count(self.higher[card])
        if self.is_trump(card):
            return 3 if above < 3 else 2
        return 2 - above if above < 2 else i64(0)


def _ranks_above(card: Card, answers: Answers) -> list[str]:
    if card >= PACK_SIZE:
        return list(RANKS)
    order = plain_order(suit_index(card), answers)
    return [rank_of(other) for other in order[: order.index(card)]]


def every_ranking(answers: Answers, pack: Cards) -> list[Ranking]:
    """By trump suit. They are most of the work of assembling, and most variations share them."""
    given = {name: answers[name] for name in _QUESTIONS if name in answers}
    return _rankings(json.dumps(given), answers.players, pack)


@lru_cache(maxsize=128)
def _rankings(given: str, players: int, pack: int) -> list[Ranking]:
    answers = Answers(players, json.loads(given))
    return [Ranking(suit, answers, pack) for suit in range(NO_TRUMPS + 1)]
