"""A fixed start: the parts of a match's first deal that are not left to chance."""

from dataclasses import dataclass, replace
from typing import Any

from games.engine.core.assembly import Assembly
from games.engine.core.cards import Card, code_of, codes_of
from games.engine.core.dealing import Dealing
from games.engine.core.errors import InvalidCardsError, InvalidRecordError, quoted
from games.engine.core.match import MatchRules
from games.engine.core.notation import check_drawn_from, counted, read_card, read_cards
from games.engine.core.questions.values import LARGEST_NUMBER, is_whole

PARTS = ("hands", "stock", "turned", "scores")


@dataclass(frozen=True)
class Start:
    """A hand that is `None` is dealt from the shuffle, as is the rest of the stock.

    `stock` is top card first. A part of it lies where the game draws: on top, or at the bottom.
    """

    hands: tuple[tuple[Card, ...] | None, ...] | None = None
    stock: tuple[Card, ...] = ()
    turned: Card | None = None
    scores: tuple[int, ...] | None = None

    @classmethod
    def from_json(cls, data: object) -> "Start":
        if not isinstance(data, dict):
            raise InvalidRecordError(f"start must be an object with any of {', '.join(PARTS)}.")
        for name in data:
            if name not in PARTS:
                raise InvalidRecordError(
                    f"start has no part {quoted(name)}; it takes {', '.join(PARTS)}."
                )
        hands, stock, turned, scores = (data.get(name) for name in PARTS)
        return cls(
            None if hands is None else _read_hands(hands),
            () if stock is None else read_cards(stock, "start.stock"),
            None if turned is None else read_card(turned),
            None if scores is None else _read_scores(scores),
        )

    def as_json(self) -> dict[str, Any]:
        parts = {
            "hands": [None if hand is None else codes_of(hand) for hand in self.hands or ()],
            "stock": codes_of(self.stock),
            "turned": None if self.turned is None else code_of(self.turned),
            "scores": self.scores and list(self.scores),
        }
        return {name: part for name, part in parts.items() if part}

    def given_hands(self, players: int) -> list[list[Card]]:
        return [list(hand or ()) for hand in self.hands or [None] * players]

    def checked(self, assembly: Assembly) -> "Start":
        """A dealer who sits out may be given no hand or an empty one. Here it is `None`."""
        for name, part in (("hands", self.hands), ("scores", self.scores)):
            if part is not None and len(part) != assembly.players:
                raise InvalidRecordError(
                    f"start.{name} needs an entry for each of the {assembly.players} seats, "
                    f"not {len(part)}."
                )
        start = self
        if self.hands and assembly.match.dealer_sits_out:
            if self.hands[0]:
                raise InvalidCardsError(
                    "start.hands gives cards to seat 0, which deals and sits out. "
                    "Give it [] or null.",
                    ["dealer-sits-out"],
                )
            start = replace(self, hands=(None, *self.hands[1:]))
        start._check_cards(assembly.dealing, assembly.players)
        start._check_scores(assembly.match)
        return start

    def with_turned_in_dealers_hand(self, assembly: Assembly) -> "Start":
        """For games in which the card that is shown is one of the dealer's own."""
        turned, hands = self.turned, self.given_hands(assembly.players)
        if turned is None or turned in hands[0]:
            return self
        check_drawn_from(assembly.dealing.pack, [turned])
        if hands[0] or turned in self.stock or any(turned in hand for hand in hands):
            raise InvalidCardsError(
                f"start.turned is {code_of(turned)}, but the turned card must be in the hand of "
                "the dealer, seat 0.",
                ["trump-card", "turned-card"],
            )
        return replace(self, hands=((turned,), *map(tuple, hands[1:])))

    def with_turned_on_stock(self, assembly: Assembly) -> "Start":
        """For games in which the card that is shown is the first that the deal leaves."""
        if self.turned is None or self.stock[:1] == (self.turned,):
            return self
        return replace(self, stock=(self.turned, *self.stock)).checked(assembly)

    def _check_cards(self, dealing: Dealing, players: int) -> None:
        dealt = [card for hand in self.given_hands(players) for card in hand]
        check_drawn_from(dealing.pack, [*dealt, *self.stock], dealing.copies)
        for seat, hand in enumerate(self.hands or ()):
            if hand is not None and len(hand) != dealing.hand_size:
                raise InvalidCardsError(
                    f"start.hands gives seat {seat} {counted(len(hand), 'card')}, but a hand "
                    f"has {dealing.hand_size}. Give the whole hand, or null to have it dealt.",
                    ["hand-size"],
                )
        if len(self.stock) > dealing.left_over:
            raise InvalidCardsError(
                f"start.stock has {counted(len(self.stock), 'card')}, "
                f"but the deal leaves {dealing.left_over}.",
                ["removed-ranks", "hand-size"],
            )

    def _check_scores(self, match: MatchRules) -> None:
        scores = self.scores or ()
        if match.two_sides and scores[2:] != scores[:-2]:
            raise InvalidRecordError(
                "start.scores must be the same for partners, who sit in alternate seats.",
                ["partnerships"],
            )
        for rule, limit in ("target-score", match.target), ("elimination-score", match.elimination):
            if limit and any(score >= limit for score in scores):
                raise InvalidRecordError(f"start.scores must be short of {limit} ({rule}).", [rule])


def _read_hands(hands: object) -> tuple[tuple[Card, ...] | None, ...]:
    if not isinstance(hands, list):
        raise InvalidRecordError("start.hands must be a list with a hand or null for each seat.")
    return tuple(
        None if hand is None else read_cards(hand, "Each of start.hands") for hand in hands
    )


def _read_scores(scores: object) -> tuple[int, ...]:
    if not isinstance(scores, list) or not all(
        is_whole(score) and abs(score) <= LARGEST_NUMBER for score in scores
    ):
        raise InvalidRecordError("start.scores must be a list of whole numbers up to a million.")
    return tuple(scores)
