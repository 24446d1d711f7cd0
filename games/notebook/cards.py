"""Cards, hands and scores as a notebook has them, and in the one spelling that is stored."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.core.cards import Card, code_of
from games.engine.core.notation import CARDS_BY_CODE, counted
from games.engine.core.questions.values import LARGEST_NUMBER

UNSEEN = "?"
AND_MORE = "..."
MAX_PLAYERS = 26
MAX_CARDS = 208
HOW_TO_WRITE_A_CARD = (
    "Write the rank (A, 2 to 10, J, Q, K) and then the suit (S, H, D, C or ♠ ♥ ♦ ♣), "
    f"as in KH or 10♠, and {UNSEEN} for a card that was not seen. A joker, or the first card of "
    "no suit, is X1, and any others are X2, X3 and so on."
)

# A phone adds a variation selector to a suit sign.
_PLAIN = str.maketrans("♤♡♢♧−–", "♠♥♦♣--", "\ufe0e\ufe0f\u200b\ufeff")
_LETTERS = str.maketrans("♠♥♦♣", "SHDC")
_SEAT = re.compile(r"(?:seat\s*)?([0-9]{1,3})\s*:", re.IGNORECASE)


class NotebookError(ValueError):
    """The notation cannot be read. The message says what, and where."""


@dataclass(frozen=True)
class Hand:
    """A hand as seen, with `None` for an unseen card. Unless `counted`, there may be more."""

    cards: tuple[Card | None, ...] = ()
    counted: bool = False

    @property
    def seen(self) -> list[Card]:
        return [card for card in self.cards if card is not None]

    @property
    def is_whole(self) -> bool:
        return self.counted and None not in self.cards

    @property
    def codes(self) -> list[str | None]:
        return codes(self.cards)


@dataclass(frozen=True)
class Seen:
    """One deal, as far as it was seen. `stock` is in the order of drawing."""

    hands: tuple[Hand, ...]
    turned: Card | None = None
    stock: tuple[Card | None, ...] = ()
    scores: tuple[int, ...] | None = None
    moves: tuple[str, ...] = ()

    @property
    def players(self) -> int:
        return len(self.hands)


def codes(cards: Iterable[Card | None]) -> list[str | None]:
    return [None if card is None else code_of(card) for card in cards]


def quoted(token: str) -> str:
    return f"“{token if len(token) <= 30 else token[:30] + '…'}”"


def words_in(text: str) -> list[str]:
    """Split text into words. A suit sign belongs to the rank before it, with or without spaces."""
    plain = text.translate(_PLAIN).replace("…", AND_MORE)
    plain = re.sub(r"(?i)(?<![a-z0-9])(10|[2-9ATJQK]) ?([♠♥♦♣])", r"\1\2 ", plain)
    return re.sub(r"\.{3,}", f" {AND_MORE} ", plain).replace(",", " ").replace(";", " ").split()


def code_in(word: str) -> str | None:
    code = word.removesuffix(".").translate(_LETTERS).upper().replace("10", "T")
    code = "X1" if code == "JOKER" else code
    return code if code in CARDS_BY_CODE else None


def read_cards(text: str, place: str = "") -> tuple[Card | None, ...]:
    words = words_in(text)
    if len(words) > MAX_CARDS:
        raise NotebookError(f"That is {len(words):,} cards; the limit is {MAX_CARDS}.")
    cards: list[Card | None] = []
    for number, word in enumerate(words, 1):
        code = code_in(word)
        if code is None and word != UNSEEN:
            where = f"{place}, card {number}" if place else f"Card {number}"
            raise NotebookError(f"{where}: {quoted(word)} is not a card. {HOW_TO_WRITE_A_CARD}")
        cards.append(CARDS_BY_CODE[code] if code else None)
    return tuple(cards)


def write_cards(cards: Iterable[Card | None]) -> str:
    return " ".join(code or UNSEEN for code in codes(cards))


def read_turned(text: str) -> Card | None:
    cards = read_cards(text)
    if len(cards) > 1:
        raise NotebookError(f"Give one card, not {len(cards)}.")
    return cards[0] if cards else None


def read_stock(text: str) -> tuple[Card | None, ...]:
    return read_cards(" ".join(words_in(text)).removesuffix(AND_MORE))


def read_hands(text: str, players: int) -> tuple[Hand, ...]:
    """Read a hand from each line. A line that names no seat is for the seat after the last."""
    hands: dict[int, Hand] = {}
    seat = -1
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line:
            continue
        label = _SEAT.match(line)
        seat = int(label[1]) if label else seat + 1
        if seat >= players:
            raise NotebookError(
                f"Line {number} is for seat {seat}, but with {counted(players, 'player')} the "
                f"seats are 0 to {players - 1}. The dealer is seat 0."
            )
        if seat in hands:
            raise NotebookError(f"Line {number} gives seat {seat} a second hand.")
        hands[seat] = _read_hand(
            line[label.end() :] if label else line, f"Line {number} (seat {seat})"
        )
    return tuple(hands.get(seat, Hand()) for seat in range(players))


def _read_hand(text: str, place: str) -> Hand:
    words = words_in(text)
    if words in ([], [UNSEEN]):
        return Hand()
    if words == ["-"]:
        return Hand((), counted=True)
    is_open = words[-1] == AND_MORE
    return Hand(read_cards(" ".join(words[:-1] if is_open else words), place), not is_open)


def write_hands(hands: Iterable[Hand]) -> str:
    return "\n".join(
        f"Seat {seat}: {write_cards(hand.cards) or '-'}{'' if hand.counted else ' ' + AND_MORE}"
        for seat, hand in enumerate(hands)
        if hand != Hand()
    )


def read_scores(text: str, players: int) -> tuple[int, ...] | None:
    words = words_in(text)
    for number, word in enumerate(words, 1):
        if not re.fullmatch("[-+]?[0-9]{1,7}", word) or abs(int(word)) > LARGEST_NUMBER:
            raise NotebookError(
                f"Score {number}: {quoted(word)} is not a whole number up to a million."
            )
    if words and len(words) != players:
        raise NotebookError(
            f"Give a score for each of the {players} seats, not {len(words)}. "
            "Partners each have their side’s."
        )
    return tuple(map(int, words)) or None


def write_scores(scores: tuple[int, ...] | None) -> str:
    return " ".join(map(str, scores or ()))
