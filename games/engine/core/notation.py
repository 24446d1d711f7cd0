"""Cards as people write them: `KH` in, "the king of hearts" out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from games.engine.core.cards import (
    CARD_KINDS,
    PACK_SIZE,
    Card,
    Cards,
    code_of,
    holds,
    rank_of,
    suit_of,
)
from games.engine.core.errors import InvalidCardsError, quoted

CARDS_BY_CODE = {code_of(card): card for card in range(CARD_KINDS)}
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
MATCH_OVER = "The match is over, so no move can be made."
RANK_NAMES = {
    "A": "ace",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "T": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
}


def read_card(code: object) -> Card:
    if not isinstance(code, str) or code not in CARDS_BY_CODE:
        raise InvalidCardsError(
            f"{quoted(code)} is not a card. Write the rank (A 2 3 4 5 6 7 8 9 T J Q K) "
            "and then the suit (S H D C), as in KH."
        )
    return CARDS_BY_CODE[code]


def read_cards(codes: object, field: str) -> tuple[Card, ...]:
    if not isinstance(codes, list | tuple):
        raise InvalidCardsError(f'{field} must be a list of cards, such as ["KH", "2S"].')
    return tuple(read_card(code) for code in codes)


def check_drawn_from(pack: Cards, cards: Iterable[Card], copies: int = 1) -> None:
    """Refuse cards that could not all have come out of so many copies of this pack."""
    for card, times in Counter(cards).items():
        if not holds(pack, card):
            raise InvalidCardsError(
                f"{code_of(card)} is not in this variant's pack.", ["removed-ranks"]
            )
        if times > copies:
            often = "twice" if times == 2 else f"{times} times"
            raise InvalidCardsError(f"{code_of(card)} is given {often}.", ["pack"])


def card_name(card: Card) -> str:
    if card >= PACK_SIZE:
        return "joker" if card == PACK_SIZE else f"extra card {card - PACK_SIZE + 1}"
    return f"{RANK_NAMES[rank_of(card)]} of {suit_name(card)}"


def suit_name(card: Card) -> str:
    return SUIT_NAMES.get(suit_of(card), "cards of no suit")


def in_words(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def the_cards(cards: Iterable[Card]) -> str:
    return "the " + in_words([card_name(card) for card in cards])


def the_seats(seats: Iterable[int]) -> str:
    numbers = [str(seat) for seat in sorted(seats)]
    return f"{'seats' if len(numbers) > 1 else 'seat'} {in_words(numbers)}"


def standings(scores: Sequence[int], unit: str) -> str:
    """The end of a match in which each plays alone, and the highest score is best."""
    return _highest(scores, f"at {counted(max(scores), unit)}")


def balances(scores: Sequence[int], money: Callable[[int], str]) -> str:
    """The standings, where a sum is told in coins of more than one size."""
    top = max(scores)
    return _highest(scores, f"{money(abs(top))} {'down' if top < 0 else 'up'}")


def _highest(scores: Sequence[int], where: str) -> str:
    best = [seat for seat, score in enumerate(scores) if score == max(scores)]
    if len(best) == len(scores):
        return "The match is over, with every seat level."
    stand = "stands" if len(best) == 1 else "stand"
    return f"The match is over. {the_seats(best).capitalize()} {stand} highest, {where}."
