"""The pack that is played with, and how it is given out."""

from typing import cast

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, Card, Cards, count, gathered, of_ranks, pack_of, spread
from games.engine.core.chance import shuffled
from games.engine.core.errors import TooManyPlayersError
from games.engine.core.events import Seat
from games.engine.core.notation import CARDS_BY_CODE, counted
from games.engine.core.questions.answers import Answers
from games.engine.core.unboxed import Cell


class Dealing:
    """`pack` has each kind of card that is in play, and there are `copies` of each.

    `packets` has the number of cards that a player gets each time round.
    """

    def __init__(self, answers: Answers, hands: i64) -> None:
        made_of = answers["pack-cards"]
        removed = gathered([CARDS_BY_CODE[code] for code in answers["removed-cards"]])
        removed |= of_ranks(answers["removed-ranks"])
        self.pack: Cards = pack_of(made_of["suits"], made_of["ranks"], made_of["extra"]) & ~removed
        self.copies: i64 = made_of["copies"] * answers.get("pack-copies", 1)
        self.size: i64 = count(self.pack) * self.copies
        self.hands = hands
        self.hand_size: i64 = answers["hand-size"]
        self.packets = _packets(answers.get("deal-packet", 1), self.hand_size)
        self.against_the_play: bool = answers.get("deal-direction") != answers.get("play-direction")
        self.left_over: i64 = self.size - hands * self.hand_size
        self.check_leaves(0, [])
        self._usual_shares = self._shares([0] * hands)

    def check_leaves(self, cards: i64, why: list[str]) -> None:
        """Refuse a table at which the hands leave fewer cards than the rules in `why` need."""
        if self.left_over < cards:
            more = f" and {cards} more ({', '.join(why)})" if cards else ""
            raise TooManyPlayersError(
                f"{counted(self.hands, 'hand')} of {self.hand_size} (hand-size){more} need "
                f"{self.hands * self.hand_size + cards} cards, but the pack has {self.size} "
                "after removed-ranks.",
                ["hand-size", "removed-ranks", "players", "pack", "removed-cards", *why],
            )

    def every_card(self) -> list[Card]:
        return sorted(spread(self.pack) * self.copies)

    def shuffled(self, seed: int, number: int) -> list[Card]:
        return shuffled(self.pack, seed, number, self.copies)

    def shares(self, hands: i64) -> list[list[Cell]]:
        """Where in the pack the cards of so many hands lie, in the order of serving."""
        return self._usual_shares if hands == self.hands else self._shares([0] * hands)

    def stacked(self, order: list[Seat], hands: list[list[Card]], stock: list[Card]) -> list[Card]:
        """The pack from which these full hands are dealt, and this stock is left."""
        cards: list[Card] = [NO_CARD] * (len(order) * self.hand_size)
        for seat, share in zip(order, self.shares(len(order)), strict=True):
            for card, at in zip(hands[seat], share, strict=True):
                cards[at.value] = card
        return cards + stock

    def deal(
        self, cards: list[Card], order: list[Seat], hands: list[list[Card]], placed: list[Card]
    ) -> list[Card]:
        """Fill `hands` from the top of `cards`, which is used up, and return the rest.

        Cards that are already in a hand stay there, and those in `placed` are left out.
        """
        for card in placed:
            cards.remove(card)
        for hand in hands:
            for card in hand:
                cards.remove(card)
        if any(len(hand) > 0 for hand in hands):
            shares = self._shares([len(hands[seat]) for seat in order])
        else:
            shares = self.shares(len(order))
        # Compiled, a number that is moved as an object is not made again.
        pile = cast("list[object]", cards)
        taken = 0
        for place in range(i64(len(order))):
            seat = order[place]
            dealt = cast("list[Card]", [pile[at.value] for at in shares[place]])
            hands[seat] = hands[seat] + dealt if hands[seat] else dealt
            taken += len(dealt)
        return cards[taken:]

    def _shares(self, held: list[int]) -> list[list[Cell]]:
        """Where in the pack each hand's cards lie, for hands that already hold so many."""
        shares: list[list[Cell]] = [[] for _hand in held]
        taken: i64 = 0
        for packet in self.packets:
            for place in range(len(held)):
                lacking: i64 = self.hand_size - held[place] - len(shares[place])
                for _card in range(min(packet, lacking)):
                    shares[place].append(Cell(taken))
                    taken += 1
        return shares


def _packets(pattern: int | list[int], hand_size: i64) -> list[i64]:
    """The last number of the pattern is repeated until the hands are full."""
    sizes = [pattern] if isinstance(pattern, int) else pattern
    packets: list[i64] = []
    while sum(packets) < hand_size:
        packets.append(sizes[min(len(packets), len(sizes) - 1)])
    return packets
