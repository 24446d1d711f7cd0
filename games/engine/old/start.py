"""A fixed start: the parts of a match's first deal that are not left to chance."""

from dataclasses import dataclass
from typing import Any

from games.engine.core.cards import Card, Cards, code_of, codes_of
from games.engine.core.errors import InvalidCardsError, InvalidRecordError, quoted
from games.engine.core.notation import check_drawn_from, counted, read_card, read_cards
from games.engine.core.questions.values import LARGEST_NUMBER, is_whole
from games.engine.old.state import Event, State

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

    def prepare(self, state: State, log: list[Event] | None) -> None:
        """Give a match that has yet to be dealt its log and its opening scores."""
        state.log = log
        if self.scores is not None:
            state.scores = list(self.scores)

    def check_nothing_is_turned(self) -> None:
        if self.turned is not None:
            raise InvalidRecordError("start.turned has no use here: this game turns up no card.")

    def check_scores_are_short_of(self, target: int, rule: str) -> None:
        if not all(0 <= score < target for score in self.scores or ()):
            raise InvalidRecordError(
                f"start.scores must be from 0 to {target - 1}, short of the target.", [rule]
            )

    def check_partners_score_alike(self) -> None:
        if self.scores and self.scores[:2] != self.scores[2:]:
            raise InvalidRecordError(
                "start.scores must be the same for partners: seats 0 and 2, and seats 1 and 3.",
                ["partnerships"],
            )

    def give_turned_card_to_dealer(self, pack: Cards, hands: list[list[Card]]) -> None:
        """For games in which the card shown for trumps is one of the dealer's own."""
        turned = self.turned
        if turned is None or turned in hands[0]:
            return
        check_drawn_from(pack, [turned])
        if hands[0] or turned in self.stock or any(turned in hand for hand in hands):
            raise InvalidCardsError(
                f"start.turned is {code_of(turned)}, but the turned card must be in the hand of "
                "the dealer, seat 0.",
                ["trump-card", "turned-card"],
            )
        hands[0].append(turned)

    def check(
        self, pack: Cards, players: int, hand_size: int, stock_size: int, copies: int = 1
    ) -> None:
        for name, part in (("hands", self.hands), ("scores", self.scores)):
            if part is not None and len(part) != players:
                raise InvalidRecordError(
                    f"start.{name} needs an entry for each of the {players} seats, not {len(part)}."
                )
        dealt = [card for hand in self.given_hands(players) for card in hand]
        check_drawn_from(pack, [*dealt, *self.stock], copies)
        for seat, hand in enumerate(self.hands or ()):
            if hand is not None and len(hand) != hand_size:
                raise InvalidCardsError(
                    f"start.hands gives seat {seat} {counted(len(hand), 'card')}, but a hand "
                    f"has {hand_size}. Give the whole hand, or null to have it dealt.",
                    ["hand-size"],
                )
        if len(self.stock) > stock_size:
            raise InvalidCardsError(
                f"start.stock has {counted(len(self.stock), 'card')}, "
                f"but the deal leaves {stock_size}.",
                ["removed-ranks", "hand-size"],
            )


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
